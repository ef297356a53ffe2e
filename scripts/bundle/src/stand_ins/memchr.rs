//! Stands in for the crate memchr: where a byte occurs.

pub fn memchr(needle: u8, haystack: &[u8]) -> Option<usize> {
    haystack.iter().position(|&byte| byte == needle)
}

pub fn memchr_iter(needle: u8, haystack: &[u8]) -> Memchr<'_> {
    Memchr(needle, haystack, 0)
}

/// The needle, the haystack, and the place from which to go on.
pub struct Memchr<'a>(u8, &'a [u8], usize);

impl Iterator for Memchr<'_> {
    type Item = usize;

    fn next(&mut self) -> Option<usize> {
        // `contains` looks at whole words, and the rare needle is most often absent.
        let rest = Some(&self.1[self.2..]).filter(|rest| rest.contains(&self.0))?;
        self.2 += rest.iter().position(|&byte| byte == self.0)? + 1;
        Some(self.2 - 1)
    }
}
