//! Light syntax colouring, a line at a time.

use macroquad::color::Color;

use crate::ui::palette;

const KEYWORDS: [&str; 21] = [
    "as", "break", "const", "continue", "else", "false", "fn", "for", "if", "impl", "in", "let",
    "loop", "match", "move", "mut", "pub", "return", "self", "true", "while",
];

/// The line in pieces, each with its colour.
pub fn coloured(line: &str) -> Vec<(&str, Color)> {
    let (mut code, comment) = line.split_at(line.find("//").unwrap_or(line.len()));
    let in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut pieces = Vec::new();
    while let Some(first) = code.chars().next() {
        let end = code.find(|letter| in_word(letter) != in_word(first));
        let (piece, rest) = code.split_at(end.unwrap_or(code.len()));
        let colour = match first {
            _ if !in_word(first) => palette::GREY,
            _ if KEYWORDS.contains(&piece) => palette::PINK,
            '0'..='9' => palette::VIOLET,
            'A'..='Z' => palette::BLUE,
            _ if rest.starts_with('(') => palette::GOLD,
            _ => palette::CREAM,
        };
        pieces.push((piece, colour));
        code = rest;
    }
    pieces.push((comment, palette::GREEN));
    pieces
}
