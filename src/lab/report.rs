//! What a pane says: its heading, its verdict, and the formula with live numbers.

/// Whether a pane shows a mistake, its cure, or neither.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Way {
    Wrong,
    Right,
    Plain,
}

/// The mood of a verdict. It only colours what the words already say.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Calm,
    Hit,
    Good,
    Bad,
}

#[derive(Debug)]
pub struct Report {
    pub way: Way,
    pub heading: &'static str,
    pub tone: Tone,
    pub verdict: String,
    pub lines: Vec<Line>,
}

#[derive(Debug)]
pub struct Line {
    pub text: String,
    pub mark: Mark,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    None,
    True,
    False,
    /// The step that is being taken.
    Now,
}

impl Report {
    pub fn new(way: Way, heading: &'static str) -> Self {
        Self {
            way,
            heading,
            tone: Tone::Calm,
            verdict: String::new(),
            lines: Vec::new(),
        }
    }

    pub fn verdict(self, tone: Tone, verdict: impl Into<String>) -> Self {
        let verdict = verdict.into();
        Self {
            tone,
            verdict,
            ..self
        }
    }

    pub fn hit_or_miss(self, hit: bool) -> Self {
        match hit {
            true => self.verdict(Tone::Hit, "Hit"),
            false => self.verdict(Tone::Calm, "No hit"),
        }
    }

    pub fn line(self, text: impl Into<String>) -> Self {
        self.marked(Mark::None, text)
    }

    /// A claim that lights up while it `holds`.
    pub fn claim(self, holds: bool, text: impl Into<String>) -> Self {
        self.marked(if holds { Mark::True } else { Mark::False }, text)
    }

    pub fn marked(mut self, mark: Mark, text: impl Into<String>) -> Self {
        let text = text.into();
        self.lines.push(Line { text, mark });
        self
    }
}

/// A point or a direction, as `(x, y)`.
pub fn pair(vector: crate::collision::Vec2, decimals: usize) -> String {
    let unit = 10_f32.powi(decimals as i32);
    // Adding 0 turns -0 into 0.
    let [x, y] = ((vector * unit).round() / unit + 0.0).to_array();
    format!("({x:.decimals$}, {y:.decimals$})")
}

/// The end of a sum: `= 2.5` if `decimals` places hold `value` exactly, or else such as `≈ 2.7`.
pub fn equals(value: f32, decimals: i32) -> String {
    let (value, unit) = (f64::from(value), 10_f64.powi(decimals));
    let shown = (value * unit).round() / unit + 0.0;
    // The slack is for the rounding of an `f32`.
    if (shown - value).abs() <= 4e-7 * value.abs() {
        format!("= {shown}")
    } else {
        format!("≈ {shown:.*}", decimals as usize)
    }
}

/// A count, with commas between its thousands.
pub fn thousands(count: u64) -> String {
    match count {
        0..1000 => count.to_string(),
        _ => format!("{},{:03}", thousands(count / 1000), count % 1000),
    }
}
