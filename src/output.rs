//! Collects lines and writes them in large blocks.

use crate::Result;
use std::io::Write;

const BLOCK: usize = 128 * 1024;

type Sink<'a> = Box<dyn FnMut(&[u8]) -> Result<()> + 'a>;

/// Calls chain: `out.text("Case ").number(1).end_line()?`.
pub struct Output<'a> {
    sink: Sink<'a>,
    buffer: Vec<u8>,
}

impl<'a> Output<'a> {
    /// Nothing is sure to reach `writer` before [`Output::flush`].
    pub fn new(mut writer: impl Write + 'a) -> Self {
        Output::from_fn(move |bytes| Ok(writer.write_all(bytes)?))
    }

    pub(crate) fn from_fn(write: impl FnMut(&[u8]) -> Result<()> + 'a) -> Self {
        Output { sink: Box::new(write), buffer: Vec::new() }
    }

    #[inline]
    pub fn text(&mut self, text: impl AsRef<[u8]>) -> &mut Self {
        self.buffer.extend_from_slice(text.as_ref());
        self
    }

    /// The first `count` bytes of `text`. Copying a fixed size and cutting back needs no branch.
    #[inline(always)]
    pub fn prefix<const N: usize>(&mut self, text: [u8; N], count: usize) -> &mut Self {
        let end = self.buffer.len() + count;
        self.text(text).buffer.truncate(end);
        self
    }

    #[inline]
    pub fn byte(&mut self, byte: u8) -> &mut Self {
        self.buffer.push(byte);
        self
    }

    #[inline]
    pub fn number(&mut self, number: impl itoa::Integer) -> &mut Self {
        self.text(itoa::Buffer::new().format(number))
    }

    /// A number right-aligned in at least `width` columns.
    pub fn padded(&mut self, number: impl itoa::Integer, width: usize) -> &mut Self {
        let mut digits = itoa::Buffer::new();
        let digits = digits.format(number);
        for _ in digits.len()..width {
            self.byte(b' ');
        }
        self.text(digits)
    }

    #[inline]
    pub fn end_line(&mut self) -> Result<()> {
        self.buffer.push(b'\n');
        if self.buffer.len() >= BLOCK {
            // Whole blocks keep writes aligned, which a file system takes much faster.
            self.write(self.buffer.len() / BLOCK * BLOCK)?;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<()> {
        self.write(self.buffer.len())
    }

    #[inline(never)]
    fn write(&mut self, count: usize) -> Result<()> {
        let written = (self.sink)(&self.buffer[..count]);
        self.buffer.drain(..count);
        written
    }
}
