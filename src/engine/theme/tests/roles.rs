//! Roles that a game declares and no built-in pack fills.

use super::*;
use crate::engine::{
    render::CompiledTheme,
    scene::{RoleSet, Roles},
};

const LAMP: Paint = Paint::new("spare-lamp", 0x123456);
const BULB: Art = Art::new("spare-bulb");
const CLICK: Sound = Sound::new("spare-click", Sound::Move);
const ROLES: Roles = Roles { paints: &[LAMP], art: &[BULB], sounds: &[CLICK], ..Roles::NONE };

fn load_with_roles(files: Files) -> Theme {
    let (root, mut problems, mut roles) = (TempDir::new().unwrap(), Vec::new(), GAMES.roles());
    write(root.path(), files);
    roles.paints.push(LAMP);
    roles.art.push(BULB);
    roles.sounds.push(CLICK);
    let theme = Library::new(None, roles).load(&Source::Path(root.path().into()), &mut problems);
    assert_eq!(problems, []);
    theme.unwrap()
}

#[test]
fn a_role_that_no_pack_fills_has_its_default() {
    let theme = load_with_roles(&[("theme.toml", b"")]);
    assert_eq!(theme.colors.get(LAMP), Color([0x12, 0x34, 0x56, 255]));
    assert!(sprite(&theme, BULB.name()).is_none() && !theme.sounds.effects.contains_key(&CLICK));
}

#[test]
fn a_pack_and_its_shaders_can_use_a_role_once_it_is_declared() {
    let files: Files = &[
        ("theme.toml", b"colors.spare-lamp = '#f80'"),
        ("sprites/spare-bulb.svg", SVG),
        ("sounds/spare-click.wav", b"RIFF"),
        ("shaders/post.wgsl", b"fn post(p: vec2f) -> vec3f { return palette.spare_lamp.rgb; }"),
    ];
    let theme = load_with_roles(files);
    assert_eq!(theme.colors.get(LAMP), Color::rgb(0xff8800));
    assert!(sprite(&theme, BULB.name()).is_some() && theme.sounds.effects.contains_key(&CLICK));
    assert!(CompiledTheme::check(theme).is_ok());

    let undeclared = load(".", files).err().unwrap();
    assert_eq!(undeclared.iter().filter(|problem| problem.contains("unknown")).count(), 1);
}

#[test]
fn a_pack_that_recolours_the_interface_keeps_its_own_colours_under_its_text() {
    let colors = |manifest| load_with_roles(&[("theme.toml", manifest)]).colors;
    let pale = colors(b"[colors]\ntext = '#111'\ndialog = '#eee'\nstamp = '#123'");
    assert_eq!([Paint::Bay, Paint::Machine].map(|it| pale.get(it)), [Color::rgb(0xeeeeee); 2]);
    assert_eq!(pale.get(Paint::SlipInk), Color::rgb(0x111111));
    assert_eq!(pale.get(Paint::Stamp), Color::rgb(0x112233));
    let (other_ground, default) = (colors(b"colors.ground = '#111'"), colors(b""));
    for (role, stand_in) in Paint::STAND_INS {
        assert_eq!(other_ground.get(role), default.get(role));
        assert_ne!(default.get(role), default.get(stand_in));
    }
}

#[test]
fn games_that_declare_one_name_share_the_role() {
    let roles = RoleSet::new([("a", ROLES), ("b", ROLES)]);
    assert_eq!(roles.paints, [Paint::SHARED, &[LAMP]].concat());
}

#[test]
fn confetti_takes_the_packs_value_of_a_colour_that_a_game_offers() {
    let roles = RoleSet::new([("a", Roles { confetti: &[LAMP], ..ROLES })]);
    let palette = Palette::new(&roles, |paint| (paint == LAMP).then_some(Color::rgb(7)));
    let [offered, other] = Paint::CONFETTI;
    assert_eq!([palette.get(offered), palette.get(other)], [Color::rgb(7), other.default_color()]);
}

#[test]
fn a_special_case_of_a_colour_is_inherited_only_with_the_colours_that_it_was_chosen_for() {
    let ink = crate::games::ten::roles::PAIR_INKS[0];
    let color = |manifest: &'static [u8]| {
        let colors = load_with_roles(&[("theme.toml", manifest)]).colors;
        (colors.get(ink), colors.get(Paint::TileInk))
    };
    let (special, broad) = color(b"");
    assert_ne!(special, broad);
    assert_eq!(color(b"colors.tile = '#000'").0, broad);
    assert_eq!(color(b"colors.tile-ink = '#123456'").0, Color::rgb(0x123456));
    assert_eq!(color(b"colors.pair-1-ink = '#123456'"), (Color::rgb(0x123456), broad));
    let shaded = load_with_roles(&[("theme.toml", b""), ("shaders/material.wgsl", b"")]);
    assert_eq!(shaded.colors.get(ink), broad);
}
