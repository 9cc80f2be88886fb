//! Builds the accessibility tree from the top screen's nodes and controls, so that no screen has to
//! describe itself twice.

use accesskit::{Action, Live, Node, NodeId, Role, TreeId, TreeInfo, TreeUpdate};
use glam::Vec2;

use super::{Announcements, App, Target};
use crate::{
    engine::{
        scene::{self, Content, Key, Property, Rect},
        ui::{Behaviour, Control},
    },
    play::{spoken::SpokenBoard, tray::Grid, view::centre_of},
};

const WINDOW: Key = Key::new("window");
const BOARD: Key = Key::new("spoken board");

pub struct Tree<'a> {
    app: &'a App,
    controls: Vec<Control<()>>,
    nodes: Vec<(NodeId, Node)>,
    targets: Vec<(NodeId, Target)>,
    /// What the screen says, apart from its controls.
    prose: Vec<String>,
}

fn id(key: Key) -> NodeId {
    NodeId(key.number())
}

fn bounds(rect: Rect) -> accesskit::Rect {
    accesskit::Rect::new(rect.min.x.into(), rect.min.y.into(), rect.max.x.into(), rect.max.y.into())
}

fn holds_spoken_line(node: &scene::Node) -> bool {
    node.children.iter().any(|child| child.props.spoken.is_some() || holds_spoken_line(child))
}

fn text_node(text: &str) -> Node {
    let mut node = Node::new(Role::Label);
    node.set_value(text);
    node
}

impl<'a> Tree<'a> {
    pub fn of(app: &'a App, news: &mut Announcements) -> (TreeUpdate, Vec<(NodeId, Target)>) {
        let (top, words) = (app.stack.top(), &app.cx.words);
        let controls = top.bare_controls();
        let mut tree =
            Self { app, controls, nodes: Vec::new(), targets: Vec::new(), prose: Vec::new() };
        let mut parts = tree.parts(&app.scene.snapshot(top.key));
        // A dialog is short, and is read whole. A page is only named.
        let told = if top.is_dialog { tree.prose.len() } else { 2 };
        news.screen(top.key, || tree.prose[..told.min(tree.prose.len())].join("; "));
        let board = top.board().and_then(|it| Some((it.spoken(&app.cx)?, it.place(&app.cx).1)));
        if let Some(session) = top.session() {
            news.run(board.as_ref().map(|(board, _)| board), session.hud(words), words);
        }
        parts.extend(board.as_ref().map(|(board, grid)| tree.board(board, *grid)));
        let cursor = board.and_then(|(board, _)| board.cursor).map(cell_key);
        let mut screen = Node::new(if top.is_dialog { Role::Dialog } else { Role::Group });
        screen.set_children(parts);
        let mut children = vec![tree.add(top.key, screen)];
        let notices = app.notices.texts().into_iter().map(|text| (WINDOW.part(text), text));
        for (key, text) in notices.chain([(WINDOW.at(news.serial), news.text.as_str())]) {
            let mut node = text_node(text);
            node.set_live(Live::Polite);
            children.push(tree.add(key, node));
        }
        let mut window = Node::new(Role::Window);
        window.set_label(app.title());
        window.set_children(children);
        let root = tree.add(WINDOW, window);
        let mut places = top.controls().into_iter().zip(&tree.controls);
        let focused = places.find(|((.., is_focused), _)| *is_focused).map(|(_, it)| it.key);
        let exists = |wanted: &NodeId| tree.nodes.iter().any(|(id, _)| id == wanted);
        let focus = focused.into_iter().chain(cursor).map(id).find(exists).unwrap_or(root);
        let (nodes, info) = (tree.nodes, Some(TreeInfo::new(root)));
        (TreeUpdate { nodes, tree: info, tree_id: TreeId::ROOT, focus }, tree.targets)
    }

    fn add(&mut self, key: Key, node: Node) -> NodeId {
        self.nodes.push((id(key), node));
        id(key)
    }

    /// Adds the children of `parent`. A child is read as one line, so that a number is heard
    /// together with its name, unless it is a control or holds a control or a line of its own.
    fn parts(&mut self, parent: &scene::Node) -> Vec<NodeId> {
        let mut parts = Vec::new();
        for child in &parent.children {
            let mut texts = Vec::new();
            self.read(child, child.key.part("key"), &mut texts);
            if let Some(control) = self.controls.iter().find(|it| it.key == child.key) {
                texts.retain(|text| *text != control.name);
                texts.extend(control.remark.clone());
                let node = self.control(control, texts.join(", "));
                self.targets.push((id(child.key), Target::Control(child.key)));
                parts.push(self.add(child.key, node));
            } else if self.holds_control(child) || holds_spoken_line(child) {
                parts.extend(self.parts(child));
            } else if !texts.is_empty() {
                parts.push(self.add(child.key, text_node(&texts.join(" "))));
                self.prose.push(texts.join(" "));
            }
        }
        parts
    }

    fn holds_control(&self, node: &scene::Node) -> bool {
        self.controls.iter().any(|control| control.key == node.key)
            || node.children.iter().any(|child| self.holds_control(child))
    }

    /// Collects the texts under `node`, except for `keycap` and whatever is hidden or leaving.
    fn read(&self, node: &scene::Node, keycap: Key, texts: &mut Vec<String>) {
        let Some(rest) = self.app.scene.rest(node.key) else { return };
        if node.key == keycap
            || rest.get(Property::Opacity).x == 0.0
            || self.app.scene.is_transient(node.key)
        {
            return;
        }
        if let Some(line) = &node.props.spoken {
            return texts.extend((!line.is_empty()).then(|| line.to_string()));
        }
        if let Content::Text(text) = &node.props.content {
            let text = text.wording.spell(rest.get(Property::Value).x);
            texts.extend((!text.is_empty()).then(|| text.into_owned()));
        }
        node.children.iter().for_each(|child| self.read(child, keycap, texts));
    }

    fn control(&self, control: &Control<()>, shown: String) -> Node {
        use Action::{Click, Decrement, Focus, Increment, SetValue};
        let (role, actions): (_, &[_]) = match control.behaviour {
            Behaviour::Press(()) | Behaviour::Touch(()) => (Role::Button, &[Click]),
            Behaviour::Choose { .. } => (Role::Button, &[Click, Increment, Decrement]),
            Behaviour::Slide { .. } => (Role::Slider, &[SetValue, Increment, Decrement]),
            Behaviour::Edit { .. } => (Role::TextInput, &[SetValue]),
        };
        let mut node = Node::new(role);
        actions.iter().chain([&Focus]).for_each(|&action| node.add_action(action));
        node.set_label(control.name.as_str());
        node.set_bounds(bounds(control.rect.scaled(self.app.cx.viewport.unit)));
        match &control.behaviour {
            Behaviour::Edit { text, .. } => node.set_value(text.as_str()),
            Behaviour::Slide { value, .. } => {
                node.set_numeric_value((f64::from(*value) * 100.0).round());
                node.set_min_numeric_value(0.0);
                node.set_max_numeric_value(100.0);
            }
            // The value goes into the name, where every screen reader speaks it as it changes.
            Behaviour::Choose { .. } => {
                node.set_label(self.app.cx.words.named_value(&control.name, &shown))
            }
            _ if shown.is_empty() => {}
            _ => node.set_description(shown),
        }
        node
    }

    fn board(&mut self, board: &SpokenBoard, grid: Grid) -> NodeId {
        let (mut table, words) = (Node::new(Role::Grid), &self.app.cx.words);
        table.set_label(words.get("spoken-board"));
        for (index, cells) in board.rows.iter().enumerate() {
            let mut row = Node::new(Role::Row);
            for spoken in cells {
                let (mut node, key) = (Node::new(Role::GridCell), cell_key(spoken.cell));
                let pixel = grid.origin + centre_of(spoken.cell) * grid.pitch;
                node.set_label(spoken.sentence(words));
                node.set_bounds(bounds(Rect::around(pixel, Vec2::splat(grid.pitch))));
                node.add_action(Action::Click);
                node.add_action(Action::Focus);
                self.targets.push((id(key), Target::Cell(pixel)));
                row.push_child(self.add(key, node));
            }
            table.push_child(self.add(BOARD.at(index), row));
        }
        self.add(BOARD, table)
    }
}

fn cell_key(cell: crate::rules::Cell) -> Key {
    BOARD.at(cell.row as usize).at(cell.col as usize)
}
