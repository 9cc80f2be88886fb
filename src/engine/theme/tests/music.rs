//! Which files a pack's music and effects come from.

use super::{tables::load_own, *};

#[test]
fn layers_come_only_from_the_pack_that_gives_the_main_loop() {
    let manifest = "[music.home]
        tempo = 90
        layers.low_drums = { from = 0.5 }
        layers.tune = { every = 8, after = 4, rests = 0.25 }";
    let files: Files = &[
        ("sounds/music-home.ogg", b"main"),
        ("sounds/music-home-low-drums.ogg", b"drums"),
        ("sounds/music-home-tune-10.ogg", b"ten"),
        ("sounds/music-home-tune-2.ogg", b"two"),
    ];
    let theme = load_own(manifest, files).unwrap();
    let MusicFiles { tempo, layers, .. } = &theme.sounds.music[&Music::Home];
    let [(drums, _), (tune, phrases)] = &layers[..] else { panic!("{} layers", layers.len()) };
    assert_eq!((*tempo, drums.from, drums.every), (Some(90.0), 0.5, None));
    assert_eq!((tune.every, tune.after, tune.rests), (Some(8.0), 4.0, 0.25));
    assert!(phrases.iter().map(|it| it.as_ref()).eq([b"two", b"ten"]) && theme.warnings.is_empty());
    for name in ["sounds/music-home.ogg", "sounds/music.ogg"] {
        let music = &load_own("", &[(name, b"one file")]).unwrap().sounds.music[&Music::Home];
        assert!(music.layers.is_empty() && music.tempo.is_none(), "{name}");
    }
}

#[test]
fn mistakes_in_layers_are_named() {
    let main = ("sounds/music-home.ogg", &b"main"[..]);
    let phrase = ("sounds/music-home-tune-1.ogg", &b"phrase"[..]);
    for (table, files, cause) in [
        (
            "layers.tune.every = 8",
            &[main, phrase][..],
            "`tune` counts beats, so it needs a `tempo`",
        ),
        ("layers.tune.rests = 0.5", &[main], "`tune` needs `every` to use `after` or `rests`"),
        ("layers.tune = {}", &[main, phrase], "`tune` needs `every` to have phrases"),
        ("layers.tuna = {}", &[main, phrase], "unknown layer `tune`; did you mean `tuna`?"),
        ("layers.tune = {}", &[main], "needs sounds/music-home-tune in the same pack"),
        ("tempo = 90", &[], "needs sounds/music-home in the same pack"),
    ] {
        let said = match load_own(&format!("[music.home]\n{table}"), files) {
            Ok(theme) => theme.warnings.iter().map(ToString::to_string).collect(),
            Err(problems) => problems,
        };
        assert!(said.iter().any(|it| it.contains(cause)), "{table}: {said:?}");
    }
}

#[test]
fn a_pack_with_no_bomb_plays_its_own_caught_rather_than_an_inherited_bomb() {
    let caught = ("sounds/caught.ogg", &b"caught"[..]);
    let bomb = |files: Files| load_own("", files).unwrap().sounds.effects[&Sound::Bomb].clone();
    assert_eq!(bomb(&[caught]).as_ref(), b"caught");
    assert_eq!(bomb(&[caught, ("sounds/bomb.ogg", b"bomb")]).as_ref(), b"bomb");
    assert!(bomb(&[]).file.ends_with("bomb.ogg"));
}
