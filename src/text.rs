//! Turns the bytes of a file into text. Every layer reads text through [`decode`].

/// The bytes are not text in an encoding that the program reads.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not UTF-8 text; save the file as UTF-8")]
pub struct NotText {
    /// The first line that could not be read, counted from 1.
    pub line: usize,
}

/// Reads UTF-8, or UTF-16 that begins with a byte-order mark. The mark is not part of the result.
/// Text never holds a zero byte, so UTF-16 without its mark is refused too.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    match text.find(|c| c == '\0' || is_damaged && c == char::REPLACEMENT_CHARACTER) {
        Some(fault) => Err(NotText { line: text[..fault].split('\n').count() }),
        None => Ok(text.into_owned()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn utf8_and_marked_utf16_are_read_and_all_else_is_refused_at_its_line() {
        let marked = "\u{FEFF}娘A";
        let little: Vec<_> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<_> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in ["娘A".as_bytes(), marked.as_bytes(), &little, &big] {
            assert_eq!(decode(bytes).unwrap(), "娘A");
        }
        assert_eq!(decode(&little[..5]), Err(NotText { line: 1 }));
        assert_eq!(decode(b"A\0B\0"), Err(NotText { line: 1 }));
        assert_eq!(decode(b"ABBC\n\x96\xba"), Err(NotText { line: 2 }));
    }
}
