//! Tests of the games' menus, which are drawers with fitted slots.

use glam::{Vec2, uvec2};

use super::rig::Rig;
use crate::{
    engine::{locale::Language, scene::Content, ui::Input},
    games::GAMES,
    play::{
        bot,
        menu::{MenuTab, Place},
    },
};

fn open_menu(rig: &mut Rig, game: &str) {
    rig.click(game);
    if rig.stack.top().name == "lesson" {
        rig.key("Escape");
    }
    assert_eq!(rig.stack.top().name, "choose");
    rig.finish_tasks();
    rig.pass(1.0);
}

fn campaign() -> Rig {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    open_menu(&mut rig, "Klotski");
    rig
}

/// Returns the pixel at which a label stands now, or `None` if the scene has no such label.
fn place_of(rig: &mut Rig, wanted: &str) -> Option<Vec2> {
    let mut items = rig.scene.draw_list().0.items().iter();
    let label = items.find(
        |item| matches!(&item.content, Content::Text(text) if text.wording.spell(0.0) == wanted),
    );
    label?.placement.pixel_of(Vec2::ZERO)
}

#[test]
fn every_menu_has_at_most_three_tabs_and_keeps_its_plain_mode_behind_the_last() {
    for game in GAMES.iter() {
        let sets = (game.tabs)(game);
        let tabs =
            Vec::from_iter(sets.iter().filter(|it| it.place == Place::Top).map(|it| it.name));
        assert!(tabs.len() <= 3 && sets[0].place == Place::Top, "{}: {tabs:?}", game.id);
        if game.id.modes().count() == 1 {
            continue;
        }
        assert_eq!(tabs.last(), Some(&"tab-more"), "{}", game.id);
        let before_more = sets.iter().take_while(|it| it.name != "tab-more");
        let mut shown_first = before_more.flat_map(|it| &it.choices);
        assert!(shown_first.all(|it| it.setup.mode.name != "original"), "{}", game.id);
        assert!(game.id.modes().all(|mode| game.mode_message(mode) != "mode-original"));
    }
}

#[test]
fn back_leads_from_a_set_to_its_card_and_then_home() {
    let mut rig = campaign();
    rig.click("More");
    rig.click("Trays");
    rig.key("Escape");
    assert!(rig.stack.top().controls().iter().any(|it| it.0 == "Trays" && it.2));
    rig.key("Escape");
    assert_eq!(rig.state()["screen"], "home");
}

#[test]
fn a_level_keeps_its_name_once_it_is_solved() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    let gems = GAMES.iter().find(|game| game.id.name() == "gems").unwrap();
    rig.play(gems.choices().swap_remove(0).setup);
    while rig.state()["phase"] == "playing" {
        let moves = bot::plan(gems.bot.unwrap(), &rig.state());
        moves.into_iter().flatten().for_each(|input| rig.input(input));
        rig.pass(10.0);
    }
    rig.pass(60.0);
    rig.finish_background_work();
    rig.click("Levels");
    rig.pass(1.0);
    assert!(rig.state()["medals"][0].is_string());
    assert!(place_of(&mut rig, "Play 1").is_some() && place_of(&mut rig, "First Light").is_some());
    rig.key("Right");
    rig.pass(1.0);
    assert!(place_of(&mut rig, "Play 2").is_some() && place_of(&mut rig, "First Light").is_some());
}

#[test]
fn only_the_focused_slot_carries_play() {
    let mut rig = campaign();
    assert!(place_of(&mut rig, "Play 1").is_some() && place_of(&mut rig, "Play 2").is_none());
    rig.key("Right");
    rig.pass(0.125);
    assert!(place_of(&mut rig, "Play 1").is_none() && place_of(&mut rig, "Play 2").is_some());
    rig.key("Enter");
    assert_eq!(rig.state()["level"], "campaign-2");
    rig.key("Escape");
    rig.click("Levels");
    rig.pass(1.0);
    assert!(place_of(&mut rig, "Play 2").is_some(), "the level that was left keeps the focus");
}

#[test]
fn a_drawer_slides_out_in_a_quarter_of_a_second() {
    let mut rig = campaign();
    rig.click("Chapter 3: The Kitchen");
    let heights = [0.0, 0.1, 0.12, 0.031, 1.0].map(|seconds| {
        rig.pass(seconds);
        place_of(&mut rig, "25").unwrap().y
    });
    assert!(heights[0] < heights[4] - 300.0, "{heights:?}");
    assert!(heights[..4].is_sorted_by(|a, b| a < b) && heights[3] == heights[4], "{heights:?}");
    assert!(place_of(&mut rig, "12").is_none());
}

#[test]
fn under_reduced_motion_a_drawer_fades_in_where_it_will_stand() {
    let mut rig = campaign();
    rig.change_settings(|settings| settings.comfort.reduced_motion = true);
    rig.click("Chapter 3: The Kitchen");
    let [early, late] = [0.03, 1.0].map(|seconds| {
        rig.pass(seconds);
        place_of(&mut rig, "25").unwrap()
    });
    assert_eq!(early, late);
}

#[test]
fn a_slot_can_be_clicked_while_its_drawer_is_still_shut() {
    let mut rig = campaign();
    rig.click("Chapter 2: The Veranda");
    let (_, slot, _) = *rig.stack.top().controls().iter().find(|it| it.0 == "Level 24").unwrap();
    Input::click(slot.centre()).into_iter().for_each(|input| rig.input(input));
    assert_eq!(rig.state()["level"], "campaign-24");
}

#[test]
fn every_control_is_hit_where_it_is_said_to_be_and_none_overlap_at_any_size() {
    let mut rig = Rig::new(uvec2(1280, 720), Language::ENGLISH);
    for game in GAMES.iter() {
        rig.cx.go_home();
        rig.refresh();
        let name = rig.cx.words.get(&game.message("name"));
        open_menu(&mut rig, &name);
        let tabs = MenuTab::all_offered(game, &rig.cx);
        for set in 0..tabs.len() {
            rig.open_set(&tabs, set);
            for size in [(480, 640), (700, 600), (1080, 1920), (5120, 1440), (1280, 720)] {
                rig.input(Input::Resized(size.into()));
                let (controls, viewport) = (rig.stack.top().bare_controls(), rig.cx.viewport);
                for (index, control) in controls.iter().enumerate() {
                    let (name, rect) = (&control.name, control.rect);
                    assert_eq!(
                        viewport.whole().union(rect),
                        viewport.whole(),
                        "{name} at {size:?}"
                    );
                    for corner in rect.grown(-3.0).corners() {
                        let hit = rig.scene.hit(corner * viewport.unit);
                        assert_eq!(hit, Some(control.key), "{name} at {size:?}");
                    }
                    let is_clear =
                        controls[..index].iter().all(|it| !it.rect.grown(-0.1).overlaps(rect));
                    assert!(is_clear, "{name} at {size:?}");
                }
            }
        }
    }
}
