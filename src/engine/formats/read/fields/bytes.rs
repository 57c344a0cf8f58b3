//! A cursor over big-endian bytes that fails rather than pass their end.

use crate::formats::read::{ReadError, Result};

#[derive(Clone, Copy, Debug)]
pub struct Bytes<'a>(pub &'a [u8]);

impl<'a> Bytes<'a> {
    pub fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.0.split_off(..count).ok_or(ReadError::CutOff)
    }

    pub fn skip(&mut self, count: usize) -> Result<()> {
        self.take(count).map(drop)
    }

    pub fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        let (array, rest) = self.0.split_first_chunk().ok_or(ReadError::CutOff)?;
        self.0 = rest;
        Ok(*array)
    }

    pub fn u8(&mut self) -> Result<u8> {
        self.array().map(u8::from_be_bytes)
    }

    pub fn u16(&mut self) -> Result<u16> {
        self.array().map(u16::from_be_bytes)
    }

    pub fn i16(&mut self) -> Result<i16> {
        self.array().map(i16::from_be_bytes)
    }

    pub fn u24(&mut self) -> Result<u32> {
        self.array().map(|[a, b, c]| u32::from_be_bytes([0, a, b, c]))
    }

    pub fn u32(&mut self) -> Result<u32> {
        self.array().map(u32::from_be_bytes)
    }

    /// Reads a length of one byte, and then that many bytes.
    pub fn short_field(&mut self) -> Result<&'a [u8]> {
        let length = self.u8()?;
        self.take(length.into())
    }

    /// Reads a length of two bytes, and then that many bytes.
    pub fn long_field(&mut self) -> Result<&'a [u8]> {
        let length = self.u16()?;
        self.take(length.into())
    }

    /// Returns the bytes before `end`, and moves past `end` too.
    pub fn until(&mut self, end: u8) -> Result<&'a [u8]> {
        let length = self.0.iter().position(|&byte| byte == end).ok_or(ReadError::CutOff)?;
        let text = self.take(length)?;
        self.skip(1)?;
        Ok(text)
    }

    pub fn cstr(&mut self) -> Result<&'a [u8]> {
        self.until(0)
    }

    /// Moves to the next three bytes that match, and returns what lay before them.
    pub fn seek(&mut self, matches: impl Fn(&[u8]) -> bool) -> Result<&'a [u8]> {
        self.take(self.0.windows(3).position(matches).ok_or(ReadError::CutOff)?)
    }
}
