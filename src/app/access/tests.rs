use std::{collections::BTreeSet, time::Duration};

use accesskit::{Node, Role, TreeId};
use glam::uvec2;

use super::*;
use crate::{
    app::tests::rig::Rig,
    engine::locale::Language,
    games::{GAMES, klotski::rules::Klotski},
    rules::{Game, Setup},
};

struct Listener {
    rig: Rig,
    narrator: Narrator,
}

fn said(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

impl Listener {
    fn new(language: Language) -> Self {
        Self { rig: Rig::new(uvec2(1280, 720), language), narrator: Narrator::default() }
    }

    /// Returns the current tree, after checking it for the faults that AccessKit would panic on.
    fn tree(&mut self) -> &TreeUpdate {
        self.narrator.update(&self.rig);
        let tree = self.narrator.told.as_ref().unwrap();
        let ids: BTreeSet<_> = tree.nodes.iter().map(|(id, _)| *id).collect();
        let children = tree.nodes.iter().flat_map(|(_, node)| node.children().to_vec());
        let placed: Vec<_> = children.chain([tree.tree.as_ref().unwrap().root]).collect();
        assert_eq!([ids.len(), placed.len()], [tree.nodes.len(); 2]);
        assert!(ids.contains(&tree.focus) && ids == BTreeSet::from_iter(placed));
        tree
    }

    fn texts(&mut self, keep: impl Fn(&Node) -> bool) -> Vec<String> {
        let nodes = self.tree().nodes.iter().map(|(_, node)| node);
        nodes.filter(|node| keep(node)).map(|node| said(node).to_owned()).collect()
    }

    fn announced(&mut self) -> String {
        self.texts(|node| node.live().is_some()).join(" | ")
    }

    fn focused(&mut self) -> String {
        let tree = self.tree();
        said(&tree.nodes.iter().find(|(id, _)| *id == tree.focus).unwrap().1).to_owned()
    }

    fn act(&mut self, name: &str, action: Action, data: Option<ActionData>) {
        let nodes = &self.tree().nodes;
        let found = nodes.iter().find(|(_, it)| said(it) == name && it.supports_action(action));
        let target_node = found.unwrap_or_else(|| panic!("no {name} in {nodes:?}")).0;
        let request = ActionRequest { action, target_tree: TreeId::ROOT, target_node, data };
        self.narrator.act(request, &mut self.rig);
    }
}

#[test]
fn menus_are_read_and_operated() {
    let mut it = Listener::new(Language::ENGLISH);
    assert_eq!(it.focused(), "Play");
    it.act("Settings", Action::Click, None);
    assert!(it.announced().starts_with("Settings"), "{}", it.announced());
    it.act("Your name", Action::SetValue, Some(ActionData::Value("Aiko".into())));
    it.act("Sound", Action::Click, None);
    it.act("Volume", Action::SetValue, Some(ActionData::NumericValue(60.0)));
    it.act("Volume", Action::Increment, None);
    it.act("Mute: Off", Action::Click, None);
    assert_eq!(it.focused(), "Mute: On");
    let settings = it.rig.settings();
    assert_eq!((settings.player.as_str(), settings.volume.master.get()), ("Aiko", 65));
    it.rig.key("M");
    assert!(it.announced().contains("Sound on"));
}

#[test]
fn the_box_tells_each_compartments_idea_and_what_opens_a_drawer() {
    let mut it = Listener::new(Language::ENGLISH);
    it.act("Play", Action::Click, None);
    assert_eq!(it.announced(), "The Box; 0 of 60");
    let first = crate::screens::compartments(GAMES).next().unwrap();
    assert_eq!(it.focused(), first.name(&it.rig.cx.words));
    let told =
        |text: String| move |it: &Node| it.description().is_some_and(|it| it.contains(&text));
    let idea = first.idea(&it.rig.cx.words);
    assert_eq!(it.texts(told(idea)), [it.focused()]);
    assert_eq!(it.texts(told("Finish 8 in The Garden".into())), ["The River"]);
}

#[test]
fn a_board_is_played_and_its_moves_and_result_are_announced() {
    let mut it = Listener::new(Language::ENGLISH);
    let board = Some("ACDE/FGHI/JKLM/BB.N/BB.O".into());
    it.rig.play(Setup { board, ..Setup::new(Klotski::ID, 0) });
    assert_eq!(it.focused(), "Small piece A, row 1, column 1");
    it.act("Daughter, row 4, column 1", Action::Click, None);
    let news = it.announced();
    assert!(
        news.starts_with("Daughter, row 4, column 3; Daughter, row 5, column 3; MOVES 1"),
        "{news}"
    );
    assert!(
        it.texts(|node| node.role() == Role::Label)
            .iter()
            .any(|it| it.starts_with("MOVES") && it.ends_with(" 1"))
    );
    it.rig.pass(5.0);
    let title = it.rig.stack.session().unwrap().0.summary(&it.rig.cx.words).title;
    assert!(it.announced().starts_with(&title), "{}", it.announced());
    assert_eq!(it.texts(|node| node.role() == Role::GridCell), [""; 0]);
}

#[test]
fn every_turn_based_board_has_all_its_cells() {
    let mut it = Listener::new(Language::JAPANESE);
    for (game, count) in GAMES.ids().into_iter().zip([20, 9, 30, 0, 24]) {
        it.rig.play(Setup::new(game, 1));
        let cells = it.texts(|node| node.role() == Role::GridCell);
        assert_eq!(cells.len(), count, "{game}");
        assert!(cells.iter().all(|cell| cell.ends_with('列')), "{cells:?}");
    }
    it.rig.key("Space");
    it.rig.key("Space");
    it.rig.key("Right");
    it.rig.key("Space");
    assert!(it.focused().contains("選択中、1行2列"), "{}", it.focused());
}

#[test]
fn the_campaign_tells_its_medals_and_the_editor_its_board() {
    let mut it = Listener::new(Language::ENGLISH);
    it.act("Klotski", Action::Click, None);
    it.act("Levels", Action::Click, None);
    it.act("Campaign", Action::Click, None);
    let has_no_medal =
        |node: &Node| node.description().is_some_and(|it| it.ends_with("No medal yet"));
    assert_eq!(it.texts(has_no_medal).len(), 12);
    it.act("More", Action::Click, None);
    it.act("Your levels", Action::Click, None);
    it.act("Open the editor", Action::Click, None);
    it.act("Empty, row 1, column 1", Action::Click, None);
    assert!(it.focused().starts_with("Daughter, row 1, column 1"), "{}", it.focused());
}

#[test]
fn an_animation_alone_tells_nothing_new() {
    let mut it = Listener::new(Language::ENGLISH);
    it.rig.finish_tasks();
    it.rig.key("Right");
    assert!(it.narrator.update(&it.rig).is_some());
    it.rig.pass(0.05);
    assert!(it.narrator.update(&it.rig).is_none());
}

#[test]
fn operating_a_control_shows_that_the_player_is_there() {
    let mut it = Listener::new(Language::ENGLISH);
    it.rig.power.advance(Duration::from_secs(3600), false);
    assert!(!it.rig.conditions().is_awake);
    it.act("Settings", Action::Click, None);
    assert!(it.rig.conditions().is_awake);
}
