//! Reads the lab's formulas as a learner with a calculator would.

use super::*;
use crate::lab::report::{Line, Mark, Report};

/// A calculator for the notation that the lessons print. It gives nothing for a name.
struct Calculator<'a>(&'a str);

impl Calculator<'_> {
    fn value(text: &str) -> Option<f64> {
        let mut calculator = Calculator(text);
        calculator.sum().filter(|_| calculator.0.trim().is_empty())
    }

    fn eat(&mut self, sign: &str) -> bool {
        let rest = self.0.trim_start().strip_prefix(sign);
        self.0 = rest.unwrap_or(self.0);
        rest.is_some()
    }

    fn sum(&mut self) -> Option<f64> {
        let mut total = self.product()?;
        loop {
            match () {
                () if self.eat("+") => total += self.product()?,
                () if self.eat("−") => total -= self.product()?,
                () => return Some(total),
            }
        }
    }

    fn product(&mut self) -> Option<f64> {
        let mut total = self.factor()?;
        loop {
            match () {
                () if self.eat("×") => total *= self.factor()?,
                () if self.eat("&") => {
                    let [a, b] =
                        [total, self.factor()?].map(|it| u64::from_str_radix(&it.to_string(), 2));
                    total = format!("{:b}", a.ok()? & b.ok()?).parse().ok()?;
                }
                () if self.eat("/") => total /= self.factor()?,
                () if self.eat("|cos") => total *= self.degrees()?.cos().abs(),
                () if self.eat("|sin") => total *= self.degrees()?.sin().abs(),
                () => return Some(total),
            }
        }
    }

    fn degrees(&mut self) -> Option<f64> {
        let angle = self.factor()?.to_radians();
        self.eat("°|").then_some(angle)
    }

    fn factor(&mut self) -> Option<f64> {
        let value = if self.eat("√") {
            self.factor()?.sqrt()
        } else if self.eat("(") {
            self.sum().filter(|_| self.eat(")"))?
        } else {
            let text = self.0.trim_start();
            self.0 = text.trim_start_matches(|c: char| c.is_ascii_digit() || ".-".contains(c));
            text[..text.len() - self.0.len()].parse().ok()?
        };
        Some(if self.eat("²") { value * value } else { value })
    }
}

/// One side of a sum, less its names, its units and any clause that follows it.
fn numbers_of(side: &str) -> String {
    let is_word = |word: &str| word.contains(char::is_alphabetic) && !word.starts_with('|');
    let words = side.split(", ").next().unwrap().split(' ');
    let text = Vec::from_iter(words.filter(|word| !is_word(word))).join(" ");
    text.replace(',', "")
        .trim()
        .trim_end_matches(['°', '%'])
        .to_owned()
}

/// Whether each sum and comparison of numbers in `line` is true, or is marked as false.
fn verdicts(line: &Line) -> Vec<bool> {
    const SIGNS: [char; 5] = ['=', '≈', '<', '≤', '>'];
    let text = line.text.rsplit(':').next().unwrap();
    let sides: Vec<_> = text.split(SIGNS).collect();
    let signs = text.chars().filter(|sign| SIGNS.contains(sign));
    let verdict = |(sides, sign): (&[&str], char)| {
        let per = if sides[1].ends_with('%') { 100.0 } else { 1.0 };
        let sides = [sides[0], sides[1]].map(numbers_of);
        let (left, right) = (
            Calculator::value(&sides[0])? * per,
            Calculator::value(&sides[1])?,
        );
        let decimals = sides[1].split('.').nth(1).map_or(0, str::len);
        let claimed = line.mark != Mark::False;
        Some(match sign {
            '=' => (left - right).abs() < 1e-6,
            '≈' => (left - right).abs() < 0.501 / 10_f64.powi(decimals as i32),
            '<' => (left < right) == claimed,
            '≤' => (left <= right) == claimed,
            _ => (left > right) == claimed,
        })
    };
    sides.windows(2).zip(signs).filter_map(verdict).collect()
}

#[test]
fn the_calculator_catches_false_sums() {
    for (text, sound) in [
        ("move x: 155 + 2 = 158", false),
        ("width = 44 − 151 = 0", false),
        ("123.0 < 123", false),
        ("√(3² + 5²) = 5.8", false),
        ("√(3² + 5²) ≈ 5.8", true),
        ("A.left 83 < 82 B.right", false),
        ("3 hits × 10 points = 40", false),
        ("pebble 001 & pond 011 = 010, so stopped", false),
        ("pebble 101 & pond 011 = 001, so stopped", true),
        ("1 / 3 ≈ 33.4%", false),
        ("19,900 tests = 200 × 199 / 2", true),
        ("10 |cos 120°| + (1 + 1) × -2 = 1", true),
    ] {
        let (text, mark) = (text.to_owned(), Mark::True);
        assert_eq!(verdicts(&Line { text, mark }), [sound]);
    }
}

/// A report's lines. One that starts with `=` goes on from the one before.
fn whole_lines(report: Report) -> Vec<Line> {
    let mut lines: Vec<Line> = Vec::new();
    for line in report.lines {
        match lines.last_mut() {
            Some(last) if line.text.starts_with('=') => last.text += &format!(" {}", line.text),
            _ => lines.push(line),
        }
    }
    lines
}

#[test]
fn every_printed_sum_is_true_as_printed() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(2);
    let mut untrue = Vec::new();
    for mut lab in labs() {
        let (name, mut checked) = (lab.lesson().name(), 0);
        for _ in 0..rounds(&lab) {
            use_at_random(&mut lab.state, &mut dice);
            for line in lab.state.lesson.reports().into_iter().flat_map(whole_lines) {
                let verdicts = verdicts(&line);
                untrue.extend(
                    verdicts
                        .contains(&false)
                        .then(|| format!("{name}: {line:?}")),
                );
                checked += verdicts.len();
            }
        }
        assert!(checked >= rounds(&lab), "{name} has only {checked} sums");
    }
    assert!(untrue.is_empty(), "{untrue:#?}");
}
