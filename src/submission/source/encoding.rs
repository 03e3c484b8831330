//! Source files as people save them: in any encoding, with any line ends.

use gridjudge_checker::decode;

/// The text of a source in Unicode, CP949 or Windows-1252, ready to be saved as UTF-8.
pub fn text(bytes: &[u8]) -> String {
    let (bytes, _) = decode(bytes);
    let mut text = String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| {
        let korean =
            encoding_rs::EUC_KR.decode_without_bom_handling_and_without_replacement(&bytes);
        korean
            .unwrap_or_else(|| encoding_rs::WINDOWS_1252.decode_without_bom_handling(&bytes).0)
            .into_owned()
    });
    if !text.contains('\n') {
        text = text.replace('\r', "\n");
    }
    // Python would decode the copy as a declaration on its first two lines says.
    let head: usize = text
        .split_inclusive('\n')
        .take(2)
        .take_while(|line| line.starts_with('#'))
        .map(str::len)
        .sum();
    text[..head].replace("coding:", "coding was").replace("coding=", "coding was ") + &text[head..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let source = "int 거리; // 젤다\n";
        let utf16: Vec<u8> =
            format!("\u{feff}{source}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [
            &utf16[..],
            &encoding_rs::EUC_KR.encode(source).0,
            format!("\u{feff}{source}").as_bytes(),
        ] {
            assert_eq!(text(bytes), source);
        }
        assert_eq!(
            text(b"# -*- coding: cp949 -*-\n'\xb0\xa1'\n"),
            "# -*- coding was cp949 -*-\n'가'\n"
        );
    }
}
