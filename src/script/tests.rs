use super::*;
use crate::collision::vec2;
use crate::sim::tests::random_inputs;
use crate::sim::{Aim, Command};

#[test]
fn every_input_survives_being_written_as_words() {
    let settings = [true, false].map(|gentle| Input::choosing(Command::Gentle(gentle)));
    for input in random_inputs(3).take(20_000).chain(settings) {
        assert_eq!(input.to_string().parse(), Ok(input));
    }
}

#[test]
fn comments_blank_lines_spaces_and_case_do_not_matter() {
    let script: Script = "# walk\r\n\r\n 2\tUp + LEFT # then\r1 wait\n0 down"
        .parse()
        .unwrap();
    let words: Vec<String> = script.inputs().map(|input| input.to_string()).collect();
    assert_eq!(words, ["up+left", "up+left", "wait"]);
}

#[test]
fn huge_spans_cost_nothing_to_read() {
    let script: Script = format!("{0} up\n{0} down", u64::MAX).parse().unwrap();
    assert_eq!(script.ticks(), u64::MAX);
}

#[test]
fn a_mistake_is_given_with_its_line_and_cure() {
    for (line, cure) in [
        ("5 rigth", "did you mean \"right\"?"),
        ("5 jump", "use up, down, left, right"),
        ("right 5", "start with a whole number"),
        ("-5 up", "start with a whole number"),
        ("99999999999999999999999 up", "start with a whole number"),
        ("5", "an action is missing"),
        ("5 up+", "an action is missing"),
        ("5 up left", "join actions with +"),
        ("5 aim:360", "from 0 to 359"),
        ("1 close+play-on", "a line of its own"),
        ("5 \u{1b}[31m", "\\u{1b}[31m"),
    ] {
        let message = format!("1 up\n{line}")
            .parse::<Script>()
            .unwrap_err()
            .to_string();
        assert!(
            message.starts_with("line 2: ") && message.contains(cure),
            "{message}"
        );
    }
}

#[test]
fn an_aim_is_the_nearest_degree() {
    let degrees = [
        vec2(5.0, 0.0),
        vec2(0.0, 2.0),
        vec2(-1.0, -1.0),
        vec2(1.0, -0.001),
    ];
    assert_eq!(
        degrees.map(|direction| Aim::toward(direction).degrees()),
        [0, 90, 225, 0]
    );
}

#[test]
fn a_name_is_found_in_the_rules_whatever_its_case_or_plural() {
    let rules = crate::rules::Preset::Standard
        .rules(crate::rules::Mode::Farm)
        .unwrap();
    let read = |text: &str| text.parse::<Script>().unwrap().for_rules(&rules);
    assert_eq!(
        read("1 place:Bumpers:1:2\n1 select:tomatoes"),
        read("1 place:bumper:1:2\n1 select:tomato")
    );
    let error = read("1 up\n1 place:bumpr:1:2").unwrap_err().to_string();
    assert_eq!(
        error,
        "line 2: unknown piece \"bumpr\"; did you mean \"bumper\"?"
    );
}

#[test]
fn a_huge_word_is_refused_by_its_length_and_is_not_printed() {
    let script = format!("1 {}", "a".repeat(1 << 20));
    let said = script.parse::<Script>().err().unwrap().to_string();
    assert!(said.contains("too long") && said.len() < 200, "{said}");
}
