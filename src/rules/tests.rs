use super::*;

fn standard() -> std::sync::Arc<Rules> {
    Preset::Standard.rules(Mode::Farm).unwrap()
}

fn changed(text: &str) -> Result<Rules, RulesError> {
    standard().changed(&text.parse()?)
}

#[test]
fn every_preset_is_sound_in_each_of_its_modes_and_survives_being_stored() {
    let all = Preset::ALL.map(|preset| Mode::ALL.map(|mode| preset.rules(mode)));
    assert_eq!(
        all.each_ref().map(|modes| modes.iter().flatten().count()),
        [5, 3]
    );
    for rules in all.iter().flatten().flatten() {
        let stored = serde_json::to_string(&**rules).unwrap();
        let read = Rules::from_json(serde_json::from_str(&stored).unwrap());
        assert_eq!(read.as_ref(), Ok(&**rules));
    }
}

#[test]
fn every_charm_changes_a_rule_and_all_can_be_worn_at_once() {
    for rules in Preset::ALL.map(|preset| preset.rules(Mode::Farm).unwrap()) {
        rules.check_charms().unwrap();
        let mut worn = (*rules).clone();
        for id in rules.charms.ids() {
            let more = worn.with_charms(&[id]);
            assert_ne!(more, worn, "{id}");
            worn = more;
        }
    }
}

#[test]
fn a_file_changes_only_what_it_names() {
    let text = "[[crops]]\nid = 'Turnip'\nsale_price = 99\n[modes.dodge.farmer]\nhearts = 1";
    let mut expected = (*standard()).clone();
    expected.crops.first_mut().unwrap().sale_price = 99;
    assert_eq!(changed(text), Ok(expected));
}

#[test]
fn a_mistake_is_given_with_its_place_and_cure() {
    for (text, message) in [
        ("\n[farmer\n", "line 2: "),
        (
            "farmer.harts = 3",
            "farmer.harts: unknown field `harts`, expected one of `hearts`",
        ),
        (
            "farmer.hearts = 0",
            "farmer.hearts: 0 is out of range; use 1 to 20",
        ),
        ("farmer.hearts = 'five'", "farmer.hearts: invalid type"),
        ("farmer.pace = nan", "farmer.pace: invalid type"),
        (
            "start.coins = 4000000000",
            "start.coins: use a number up to",
        ),
        (
            "start.seeds.leek = 1",
            "start.seeds: no crop is called leek",
        ),
        ("mode = 'dodge'", "mode: a rules file cannot set this"),
        (
            "modes.farm.preset = 'classic'",
            "preset: a rules file cannot set this",
        ),
        ("modes.dodge.farmer.harts = 1", "modes.dodge: farmer.harts"),
        (
            "farmer.hearts = -1",
            "expected a whole number from 0 to 255",
        ),
        (
            "[pieces.well]\nprice = 1",
            "start each entry with [[pieces]]",
        ),
        ("[[pieces]]\nid = 'wel'\nprice = 1", "did you mean well?"),
        (
            "[[charms]]\nid = 'x'\nset = { pieces = [] }",
            "charms.x: a charm cannot add, remove",
        ),
        ("modes.race = {}", "modes: "),
        (
            "[[pieces]]\nid = 'slab'",
            "pieces.slab.shapes: there are none",
        ),
        ("[[crops]]\nid = 'a/b'", "is not a name"),
        (
            "[[charms]]\nid = 'x'\nadd = { 'sling.rage' = 1 }",
            "charms.x: the rules have no such",
        ),
    ] {
        let error = changed(text).unwrap_err().to_string();
        assert!(error.contains(message), "{text:?} gave {error:?}");
    }
}
