use std::fs;

use super::*;
use crate::store::Notice;

struct Loaded {
    folder: tempfile::TempDir,
    file: SettingsFile,
    settings: Settings,
    notices: Vec<Notice>,
}

impl Loaded {
    fn from(bytes: impl AsRef<[u8]>) -> Self {
        let (folder, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
        let path = folder.path().join("settings.toml");
        fs::write(&path, bytes).unwrap();
        let (file, settings) = SettingsFile::load(path, &mut notices);
        Self { folder, file, settings, notices }
    }

    fn text(&self) -> String {
        fs::read_to_string(self.file.path()).unwrap()
    }

    fn save(&mut self, change: impl Fn(&mut Settings)) -> Result<(), Notice> {
        change(&mut self.settings);
        self.file.save(&self.settings, &mut self.notices)
    }
}

const V1: &str = include_str!("../../../tests/fixtures/v1/settings.toml");

fn v1_settings() -> Settings {
    let mut keys = Keys::default();
    let shortcuts: Vec<_> = keys.iter().map(|(shortcut, _)| shortcut).collect();
    shortcuts.into_iter().zip("IKJLUOPNBXV/".chars()).for_each(|(it, key)| keys.bind(it, key));
    Settings {
        appearance: Appearance::default(),
        params: ParamValues::default(),
        player: PlayerName::new("あき"),
        theme: "neon".into(),
        language: Some(Language::JAPANESE),
        server: "http://127.0.0.1:7410".parse().ok(),
        muted: true,
        volume: Volume {
            master: Percent::new(45),
            music: Percent::new(60),
            effects: Percent::new(0),
        },
        window: Window {
            size: WindowSize { width: 800, height: 600 },
            maximized: true,
            fullscreen: true,
        },
        display: Display {
            monitor: Some("DP-2".into()),
            exclusive: true,
            refresh_rate: Rate(144),
            vsync: false,
            low_latency: false,
            frame_cap: Rate(240),
            quality: QualityChoice::Auto,
            gpu: GpuChoice::System,
        },
        offered: Offered::default(),
        comfort: Comfort {
            hide_clock: false,
            interface_size: Proportion(120),
            animation_speed: Proportion(200),
            reduced_motion: true,
        },
        keys,
    }
}

#[test]
fn the_gpu_is_the_systems_choice_unless_a_kind_is_named() {
    for (value, gpu, notices) in [
        ("Discrete", GpuChoice::Discrete, 0),
        ("integrated", GpuChoice::Integrated, 0),
        ("fastest", GpuChoice::System, 1),
    ] {
        let loaded = Loaded::from(format!("display.gpu = '{value}'"));
        assert_eq!((loaded.settings.display.gpu, loaded.notices.len()), (gpu, notices));
    }
}

#[test]
fn version_1_is_written_and_read() {
    let mut new = Loaded::from("");
    assert_eq!(Loaded::from(new.text()).settings, Settings::default());
    new.save(|settings| *settings = v1_settings()).unwrap();
    assert_eq!(Loaded::from(new.text()).settings, v1_settings());
    assert_eq!(Loaded::from(V1).settings, v1_settings());
}

#[test]
fn files_as_people_type_them_read_like_clean_ones() {
    let variants = [
        format!("\u{FEFF}{}", V1.replace('\n', "\r\n")),
        V1.replace('"', ""),
        V1.replace("\"neon\"", "“neon”"),
        V1.replace(" = ", ": "),
        V1.replace("[volume]", "[volume"),
        V1.replace("master = 45", "Master　＝　４５％"),
        V1.replace("[volume]", "［Volume］").replace("60\n", "60.0\n"),
        V1.replace("true", "Yes").replace("\"ja\"", "'ja-JP'"),
        V1.replace("\"800x600\"", "[800, 600]").replace("http://", ""),
    ];
    for variant in variants {
        let loaded = Loaded::from(&variant);
        assert_eq!((loaded.settings, loaded.notices), (v1_settings(), vec![]), "{variant}");
    }
}

#[test]
fn the_lessons_that_were_offered_are_read_back() {
    let mut loaded = Loaded::from("[offered]\nlessons = 'One,　two-more '");
    loaded.save(|settings| settings.offered.lessons.extend(["three".into()])).unwrap();
    let lessons = Loaded::from(loaded.text()).settings.offered.lessons;
    assert_eq!(Vec::from_iter(lessons), ["one", "three", "two-more"]);
}

#[test]
fn any_language_with_a_file_can_be_chosen() {
    let mut loaded = Loaded::from("language = 'Esperanto'");
    assert_eq!(loaded.settings.language.unwrap().to_string(), "eo");
    loaded.save(|settings| settings.language = None).unwrap();
    assert!(loaded.text().contains("language = \"auto\""), "{}", loaded.text());
}

#[test]
fn one_bad_setting_resets_only_itself() {
    let loaded = Loaded::from(V1.replace("45", "450"));
    let mut expected = v1_settings();
    expected.volume.master = Percent::new(30);
    assert_eq!(loaded.settings, expected);
    assert!(matches!(
        loaded.notices[..],
        [Notice::BadSetting { line: 9, key: "volume.master", .. }]
    ));
}

#[test]
fn saving_keeps_comments_unknown_keys_and_edits_made_meanwhile() {
    let mut loaded = Loaded::from(V1);
    let edited = V1.replace("music = 60", "# mine\nmusic = 7 # quiet\ncolour = 'red'");
    fs::write(loaded.file.path(), &edited).unwrap();
    loaded.save(|settings| settings.volume.master = Percent::new(9)).unwrap();
    // Settings that the file lacked are added, each in its own table.
    let (expected, saved) = (edited.replace("45", "9"), loaded.text());
    let mut lines = saved.lines();
    assert!(expected.lines().all(|line| lines.any(|it| it == line)), "{saved}");
}

#[test]
fn a_damaged_file_is_kept_and_its_good_lines_still_count() {
    let bytes = b"[[[\ntheme = 'paper'\n";
    let loaded = Loaded::from(bytes);
    assert!(matches!(loaded.notices[..], [Notice::SetAside { .. }]));
    assert_eq!(fs::read(loaded.folder.path().join("settings.toml.damaged-1")).unwrap(), bytes);
    let again = Loaded::from(loaded.text());
    assert_eq!((again.settings.theme.as_str(), again.notices), ("paper", vec![]));
}

#[test]
#[cfg(unix)]
fn a_damaged_file_behind_a_link_is_mended_there() {
    let real = Loaded::from("");
    fs::write(real.file.path(), "[[[\ntheme = 'paper'\n").unwrap();
    let link = real.folder.path().join("link.toml");
    std::os::unix::fs::symlink(real.file.path(), &link).unwrap();
    SettingsFile::load(link.clone(), &mut Vec::new());
    assert!(link.is_symlink() && real.text().starts_with("# [[["), "{}", real.text());
}

#[test]
fn a_file_in_another_encoding_is_reported_and_left_as_it_is() {
    let shift_jis = b"theme = 'paper'\n# \x96\xba\n";
    let (folder, mut notices) = (tempfile::tempdir().unwrap(), Vec::new());
    let path = folder.path().join("settings.toml");
    fs::write(&path, shift_jis).unwrap();
    let (mut file, settings) = SettingsFile::load(path.clone(), &mut notices);
    let [Notice::CannotSave { cause, .. }] = &notices[..] else { panic!("{notices:?}") };
    assert_eq!(cause, "line 2: this is not UTF-8 text; save the file as UTF-8");
    assert!(file.save(&settings, &mut notices).is_err());
    assert_eq!(fs::read(path).unwrap(), shift_jis);
}

#[test]
fn a_newer_file_is_used_but_never_written() {
    let newer = V1.replace("version = 1", "version = 2");
    let mut loaded = Loaded::from(&newer);
    assert_eq!(loaded.settings, v1_settings());
    assert!(matches!(loaded.save(|s| s.muted = false), Err(Notice::NewerData { .. })));
    assert_eq!(loaded.text(), newer);
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config::with_cases(64))]
    #[test]
    fn whatever_was_typed_a_saved_change_comes_back(
        typed in "((volume|volume\\.music|\\[volume\\]|\\[\\[window\\]\\]|window|muted)? ?[=:]? ?(\\{\\}|\\[|\"|5|x|#)?\n){0,6}"
    ) {
        let mut loaded = Loaded::from(typed);
        loaded.save(|settings| *settings = v1_settings()).unwrap();
        proptest::prop_assert_eq!(Loaded::from(loaded.text()).settings, v1_settings());
    }
}

#[test]
fn a_packs_values_are_kept_under_its_id_and_a_bad_one_costs_only_itself() {
    let mut loaded = Loaded::from("[params.other]\nglow = 2 # mine\nhaze = 'nan'\n");
    assert!(matches!(loaded.notices[..], [Notice::BadSetting { line: 3, key: "params", .. }]));
    loaded.save(|settings| settings.params.set("example.pond", "waves", 0.1)).unwrap();
    let text = loaded.text();
    assert!(
        text.contains("[params.\"example.pond\"]\nwaves = 0.1\n") && text.contains("# mine"),
        "{text}"
    );
    let params = Loaded::from(text).settings.params;
    assert_eq!(
        [params.get("example.pond", "waves"), params.get("other", "glow")],
        [Some(0.1), Some(2.0)]
    );
}
