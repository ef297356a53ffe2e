//! Stands in for the crate itoa: whole numbers as text, without `format!`.

pub trait Integer: Copy {
    /// Whether it is negative, and its magnitude.
    fn split(self) -> (bool, u128);
}

macro_rules! integers {
    ($($signed:ty, $unsigned:ty);*) => {$(
        impl Integer for $signed {
            fn split(self) -> (bool, u128) {
                (self < 0, self.unsigned_abs() as u128)
            }
        }
        impl Integer for $unsigned {
            fn split(self) -> (bool, u128) {
                (false, self as u128)
            }
        }
    )*};
}
integers!(i8, u8; i16, u16; i32, u32; i64, u64; i128, u128; isize, usize);

pub struct Buffer([u8; 40]);

impl Buffer {
    pub fn new() -> Self {
        Buffer([b'0'; 40])
    }

    #[inline]
    pub fn format(&mut self, number: impl Integer) -> &str {
        let (negative, mut wide) = number.split();
        let mut start = self.0.len();
        while wide > u64::MAX.into() {
            start -= 1;
            self.0[start] = b'0' + (wide % 10) as u8;
            wide /= 10;
        }
        let mut rest = wide as u64;
        loop {
            start -= 1;
            self.0[start] = b'0' + (rest % 10) as u8;
            rest /= 10;
            if rest == 0 {
                break;
            }
        }
        if negative {
            start -= 1;
            self.0[start] = b'-';
        }
        // SAFETY: the buffer holds nothing but ASCII.
        unsafe { std::str::from_utf8_unchecked(&self.0[start..]) }
    }
}
