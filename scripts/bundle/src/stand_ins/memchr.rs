//! Stands in for the crate memchr: where a byte occurs.

pub fn memchr(needle: u8, haystack: &[u8]) -> Option<usize> {
    // `contains` looks at whole words, so only the last run is searched byte by byte.
    let skipped = 256 * haystack.chunks(256).position(|run| run.contains(&needle))?;
    Some(skipped + haystack[skipped..].iter().position(|&byte| byte == needle)?)
}

pub fn memchr_iter(needle: u8, haystack: &[u8]) -> Memchr<'_> {
    Memchr(needle, haystack, 0)
}

/// The needle, the haystack, and the place from which to go on.
pub struct Memchr<'a>(u8, &'a [u8], usize);

impl Iterator for Memchr<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        self.2 += memchr(self.0, &self.1[self.2..])? + 1;
        Some(self.2 - 1)
    }
}
