use super::*;

fn chosen() -> Settings {
    Settings {
        music_volume: 0.25,
        effects_volume: 0.5,
        fullscreen: true,
        shake: false,
        flashes: true,
        gentle: true,
        controls: Default::default(),
        keys: [("dash".into(), vec!["Space".into(), "X".into()])].into(),
    }
}

fn load(bytes: impl AsRef<[u8]>) -> (Settings, Vec<StoreError>) {
    holding("settings.json", bytes).0.load_settings()
}

#[test]
fn settings_start_as_the_defaults_and_come_back_as_saved() {
    let (store, _folder) = scratch();
    assert_eq!(store.load_settings(), (Settings::default(), vec![]));
    store
        .save_settings(&Settings::default(), &chosen())
        .unwrap();
    assert_eq!(store.load_settings(), (chosen(), vec![]));
}

#[test]
fn the_version_1_sample_reads_however_an_editor_saved_it() {
    let text = sample("settings-v1.json");
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let utf16: Vec<u8> = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let retyped = text
        .replace("\"shake\": false", "\" Shake\": \"FALSE\"")
        .replace("settings", "Settings ")
        .replace("0.5", "\"0.5\"");
    for bytes in [
        text.as_bytes(),
        windows.as_bytes(),
        &utf16,
        retyped.as_bytes(),
    ] {
        assert_eq!(load(bytes), (chosen(), vec![]));
    }
}

#[test]
fn the_version_2_sample_reads() {
    let dash = ["Space", "MouseMiddle", "GamepadNorth"].map(String::from);
    let expected = Settings {
        controls: [("dash".into(), dash.into())].into(),
        keys: Default::default(),
        ..chosen()
    };
    assert_eq!(load(sample("settings-v2.json")), (expected, vec![]));
}

#[test]
fn a_bad_entry_spoils_only_itself_and_is_named() {
    let (settings, notes) = load(sample("settings-v1.json").replace("0.25", "25"));
    assert_eq!(
        settings,
        Settings {
            music_volume: Settings::default().music_volume,
            ..chosen()
        }
    );
    assert_says(
        &notes[0],
        "\"music_volume\" is ignored: give a number from 0 to 1",
    );
}

#[test]
fn an_unknown_entry_is_named_without_its_control_characters() {
    let (_, notes) = load(sample("settings-v1.json").replace("shake", "\\u001b[2J"));
    assert_says(&notes[0], "\"\\u{1b}[2J\" is ignored");
}

#[test]
fn a_typing_slip_is_located_and_the_file_wins_again_once_mended() {
    let slip = sample("settings-v1.json").replace("0.5,", "0.5");
    let (store, folder) = holding("settings.json", &slip);
    let path = folder.path().join("settings.json");
    assert_says(&store.load_settings().1[0], "line 5");

    let meanwhile = Settings {
        shake: false,
        ..Settings::default()
    };
    store
        .save_settings(&Settings::default(), &meanwhile)
        .unwrap();
    assert_eq!(store.load_settings().0, meanwhile);
    assert_eq!(fs::read_to_string(&path).unwrap(), slip);

    fs::write(&path, sample("settings-v1.json")).unwrap();
    assert_eq!(store.load_settings(), (chosen(), vec![]));
}

#[test]
fn two_windows_keep_each_others_changes() {
    let (store, _folder) = scratch();
    let bind = |action: &str, key: &str| (action.to_owned(), vec![key.to_owned()]);
    let opened = Settings {
        controls: [bind("use", "U")].into(),
        ..Settings::default()
    };
    store.save_settings(&Settings::default(), &opened).unwrap();
    let first = Settings {
        music_volume: 0.1,
        controls: [bind("dash", "X")].into(),
        ..opened.clone()
    };
    let second = Settings {
        shake: false,
        controls: [bind("use", "U"), bind("sling", "Y")].into(),
        ..opened.clone()
    };
    store.save_settings(&opened, &first).unwrap();
    store.save_settings(&opened, &second).unwrap();
    let both = Settings {
        shake: false,
        controls: [bind("dash", "X"), bind("sling", "Y")].into(),
        ..first
    };
    assert_eq!(store.load_settings().0, both);
}

#[test]
fn the_keys_of_version_1_outlive_a_change_to_something_else() {
    let (store, _folder) = holding("settings.json", sample("settings-v1.json"));
    let mut opened = chosen();
    opened.controls = std::mem::take(&mut opened.keys);
    let now = Settings {
        gentle: false,
        ..opened.clone()
    };
    store.save_settings(&opened, &now).unwrap();
    assert_eq!(store.load_settings().0, now);
}
