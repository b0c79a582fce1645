//! Text in scripts that run from right to left, for a font that draws a letter at a time.

use unicode_bidi::ParagraphBidiInfo;

/// One line with its Arabic letters joined, in the order that it is drawn from the left.
pub fn visual_order(line: &str) -> String {
    if !ParagraphBidiInfo::new(line, None).has_rtl() {
        return line.into();
    }
    let joined = ar_reshaper::reshape_line(line);
    ParagraphBidiInfo::new(&joined, None)
        .reorder_line(0..joined.len())
        .into()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hebrew_is_turned_round_arabic_is_joined_too_and_the_rest_is_left() {
        for same in ["", "¡Año 12, 你好!"] {
            assert_eq!(visual_order(same), same);
        }
        assert_eq!(visual_order("a \u{5d0}\u{5d1} b"), "a \u{5d1}\u{5d0} b");
        assert_eq!(visual_order("\u{628}\u{62a} 12"), "12 \u{fe96}\u{fe91}");
    }
}
