//! Bytes into lines of text, whatever the encoding and the line ends, and those lines into plain characters.

use std::borrow::Cow;
use std::io::{self, BufRead};

use super::span::Span;
use super::{MOST_BYTES, too_big, unreadable};
use crate::error::{Error, limit};
use crate::words::message;

/// How far to look for the end of a line that is too long. It may have none.
const MOST_SKIPPED: usize = 1_000_000_000;

/// Windows-1252 from 0x80 to 0x9F. Its other bytes are their own code points.
const WINDOWS_1252: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8, or Windows-1252 in a line that is not UTF-8.
    Bytes,
    Utf16 {
        big_endian: bool,
    },
}

pub struct Lines<R> {
    /// The bytes that were read to tell the encoding, and then the rest.
    source: io::Chain<io::Cursor<Vec<u8>>, R>,
    encoding: Option<Encoding>,
    bytes: Vec<u8>,
    decoded: String,
    number: usize,
    /// Whether the last line ended in CR, so that an LF now ends nothing. Looking ahead would stall a pipe.
    after_return: bool,
    /// How many bytes have come of a line that is too long, if the rest is still to come. Otherwise 0.
    overlong: usize,
    failed: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(source: R) -> Self {
        Self {
            source: io::Read::chain(io::Cursor::default(), source),
            encoding: None,
            bytes: Vec::new(),
            decoded: String::new(),
            number: 0,
            after_return: false,
            overlong: 0,
            failed: false,
        }
    }

    pub fn next(&mut self) -> Option<Result<Span<'_>, Error>> {
        match self.advance() {
            Ok(false) => None,
            Ok(true) if self.overlong > MOST_SKIPPED => {
                self.failed = true;
                let endless = message!("error.read.endless", megabytes = MOST_SKIPPED / 1_000_000);
                Some(Err(limit(endless).at(self.number, None)))
            }
            Ok(true) if self.overlong > 0 => Some(Err(too_big().at(self.number, None))),
            Ok(true) => Some(self.decode()),
            Err(cause) => {
                self.failed = true;
                Some(Err(unreadable(message!("error.read.io", cause = cause.to_string()))))
            }
        }
    }

    /// Moves to the next line, if there is one.
    fn advance(&mut self) -> io::Result<bool> {
        if self.failed {
            return Ok(false);
        }
        if self.encoding.is_none() {
            self.encoding = Some(self.sniff()?);
        }
        loop {
            self.bytes.clear();
            let end = self.take_line()?;
            let (is_tail, goes_on) = (self.overlong > 0, end.is_none() && self.bytes.len() > MOST_BYTES);
            self.overlong = if goes_on { self.overlong + self.bytes.len() } else { 0 };
            let after_return = std::mem::replace(&mut self.after_return, end == Some(b'\r'));
            match end {
                None if self.bytes.is_empty() => return Ok(false),
                Some(b'\n') if self.bytes.is_empty() && after_return => {}
                _ if self.overlong > MOST_SKIPPED => return Ok(true),
                _ if is_tail => {}
                _ => {
                    self.number += 1;
                    return Ok(true);
                }
            }
        }
    }

    /// UTF-16 shows by its byte order mark, or else by the zero byte of its first character.
    fn sniff(&mut self) -> io::Result<Encoding> {
        let (head, rest) = self.source.get_mut();
        for _ in 0..2 {
            head.get_mut().extend(next_byte(rest)?);
        }
        Ok(match head.get_ref()[..] {
            [0xff, 0xfe] | [1..=0x7f, 0] => Encoding::Utf16 { big_endian: false },
            [0xfe, 0xff] | [0, 1..=0x7f] => Encoding::Utf16 { big_endian: true },
            _ => Encoding::Bytes,
        })
    }

    /// Reads up to a line end, which it returns, or the end of the source, or a little past the limit.
    fn take_line(&mut self) -> io::Result<Option<u8>> {
        while self.bytes.len() <= MOST_BYTES {
            if let Some(Encoding::Utf16 { big_endian }) = self.encoding {
                let (Some(a), Some(b)) = (next_byte(&mut self.source)?, next_byte(&mut self.source)?) else { break };
                match if big_endian { [b, a] } else { [a, b] } {
                    [end @ (b'\n' | b'\r'), 0] => return Ok(Some(end)),
                    unit => self.bytes.extend(unit),
                }
                continue;
            }
            let chunk = self.source.fill_buf()?;
            let chunk = &chunk[..chunk.len().min(MOST_BYTES + 1 - self.bytes.len())];
            let length = chunk.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(chunk.len());
            let end = chunk.get(length).copied();
            self.bytes.extend_from_slice(&chunk[..length]);
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() || length == 0 {
                return Ok(end);
            }
        }
        Ok(None)
    }

    fn decode(&mut self) -> Result<Span<'_>, Error> {
        const NOT_TEXT: [&[u8]; 6] =
            [b"PK\x03\x04", b"\x89PNG", b"\xff\xd8\xff", b"%PDF", b"\x1f\x8b", b"\xd0\xcf\x11"];
        if self.number == 1 && NOT_TEXT.iter().any(|magic| self.bytes.starts_with(magic)) {
            self.failed = true;
            return Err(unreadable(message!("error.read.binary")));
        }
        if self.encoding != Some(Encoding::Bytes) {
            let units = self.bytes.chunks_exact(2).map(|unit| u16::from_le_bytes([unit[0], unit[1]]));
            self.decoded = char::decode_utf16(units).map(|symbol| symbol.unwrap_or('\u{fffd}')).collect();
        } else if let Ok(text) = str::from_utf8(&self.bytes) {
            return Ok(Span::line(text.trim_start_matches('\u{feff}'), self.number));
        } else {
            let special = |byte: u8| WINDOWS_1252.chars().nth(byte.checked_sub(0x80)?.into());
            self.decoded = self.bytes.iter().map(|&byte| special(byte).unwrap_or(byte.into())).collect();
        }
        Ok(Span::line(self.decoded.trim_start_matches('\u{feff}'), self.number))
    }
}

fn next_byte(source: &mut impl BufRead) -> io::Result<Option<u8>> {
    let byte = source.fill_buf()?.first().copied();
    source.consume(byte.iter().len());
    Ok(byte)
}

/// A line without what keyboards, word processors, forums and terminals add to it.
/// One character stands for one wherever it can, so that columns still count.
pub fn plain(line: &str) -> Cow<'_, str> {
    const MARKUP: [&str; 10] =
        ["[code]", "[/code]", "[CODE]", "[/CODE]", "<pre>", "</pre>", "<code>", "</code>", "<br>", "&nbsp;"];
    let is_plain = |byte| matches!(byte, b'\t' | b' '..=b'~') && !matches!(byte, b'[' | b'<' | b'&' | b'`');
    if line.bytes().all(is_plain) && !line.starts_with('>') {
        return line.into();
    }
    let mut rest = line.trim_start_matches(['>', ' ']);
    let mut plain = " ".repeat(line.len() - rest.len());
    while let Some(symbol) = rest.chars().next() {
        let mut length = symbol.len_utf8();
        if let Some(tag) = MARKUP.iter().find(|tag| rest.starts_with(**tag)) {
            length = tag.len();
            plain.push(' ');
        } else if rest.starts_with("\x1b[") {
            length = rest.bytes().take(24).position(|byte| byte == b'm').map_or(1, |end| end + 1);
        } else if symbol == '…' {
            plain.push_str("...");
        } else {
            plain.extend(plain_symbol(symbol));
        }
        rest = &rest[length..];
    }
    plain.into()
}

fn plain_symbol(symbol: char) -> Option<char> {
    Some(match symbol {
        '\0' | '\x1a' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((symbol as u32 - 0xfee0) as u8),
        '`' | '\x0c' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '〇' => '.',
        '\u{2010}'..='\u{2015}' | '−' => '-',
        '×' => 'x',
        '‘' | '’' => '\'',
        '“' | '”' => '"',
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '¦' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        _ => symbol,
    })
}
