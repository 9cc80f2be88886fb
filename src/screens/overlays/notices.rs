//! Lines of text that show for a while over any screen.

use std::{path::Path, time::Duration};

use glam::vec2;

use crate::{
    engine::{
        scene::{Align, Content, Key, Motion, Node, Paint, Rect, Transition},
        ui::{Split, Viewport, label, panel},
    },
    play::screen::Context,
    store::Notice,
};

const MOST: usize = 3;
/// The height of a notice on the window's edge, in points.
const STRIP: f32 = 22.0;

/// A new notice with a topic replaces the last notice with the same topic.
#[derive(Clone, Copy, PartialEq)]
pub enum Topic {
    ThemeName,
    ThemeProblem,
    /// This notice comes unasked as the game starts, so it is a thin strip on the window's lower
    /// edge, where it hides nothing but woodwork.
    Adapter,
}

struct Line {
    text: String,
    topic: Option<Topic>,
    time_left: Duration,
}

#[derive(Default)]
pub struct Notices {
    /// The lines on view, oldest first.
    shown: Vec<Line>,
}

impl Notices {
    pub fn add(&mut self, text: String) {
        self.add_about(None, text);
    }

    /// Shows a notice for as long as its text takes to read.
    pub fn add_about(&mut self, topic: Option<Topic>, text: String) {
        let reading_time = Duration::from_millis(1500 + 70 * text.len().min(150) as u64);
        self.show(topic, text, reading_time);
    }

    pub fn show(&mut self, topic: Option<Topic>, text: String, time_left: Duration) {
        self.shown.retain(|line| line.text != text && (topic.is_none() || line.topic != topic));
        self.shown.drain(..self.shown.len().saturating_sub(MOST - 1));
        self.shown.push(Line { text, topic, time_left });
    }

    /// Returns whether a notice about this topic was on view.
    pub fn remove(&mut self, topic: Topic) -> bool {
        self.shown.extract_if(.., |line| line.topic == Some(topic)).count() > 0
    }

    /// Lets time pass, and returns whether any notice has gone.
    pub fn advance(&mut self, by: Duration) -> bool {
        self.shown.iter_mut().for_each(|line| line.time_left = line.time_left.saturating_sub(by));
        self.shown.extract_if(.., |line| line.time_left.is_zero()).count() > 0
    }

    pub fn next_change(&self) -> Option<Duration> {
        self.shown.iter().map(|line| line.time_left).min()
    }

    pub fn texts(&self) -> Vec<&str> {
        self.shown.iter().map(|line| line.text.as_str()).collect()
    }

    pub fn describe(&self, viewport: Viewport) -> Option<Node> {
        let (layer, page) = (Key::new("notices"), viewport.page());
        let mut top = 14.0;
        let notice = |Line { text, topic, .. }: &Line| {
            if *topic == Some(Topic::Adapter) {
                return strip(layer.part(text), text, viewport);
            }
            // Text cannot be measured here; a generous guess is enough, since it shrinks to fit.
            let advance = |character: char| if character.is_ascii() { 9.0 } else { 16.5 };
            let lengths = || text.lines().map(|line| line.chars().map(advance).sum::<f32>());
            let width = (lengths().fold(0.0, f32::max) + 56.0).min(page.width().min(860.0));
            let rows: f32 = lengths().map(|length| (length / (width - 48.0)).ceil()).sum();
            let rect = Rect::sized(vec2(width, 24.0 + 24.0 * rows.clamp(1.0, 5.0)));
            let (key, place) = (layer.part(text), vec2(page.centre().x - width / 2.0, top));
            top += rect.height() + 8.0;
            let words = label(text, 16.0)
                .centred()
                .wrapped(Align::Centre)
                .node(key.part("text"), rect.inset(18.0, 8.0));
            Node::figure(key, panel(rect.size(), Paint::Dialog)).at(place).snapped().child(words)
        };
        let transition = Transition {
            offset: vec2(0.0, -16.0 * viewport.unit),
            ..Transition::fade(Motion::Screen)
        };
        let layer = Node::group(layer).unit(viewport.unit).order(2).transition(transition);
        (!self.shown.is_empty()).then(|| layer.children(self.shown.iter().map(notice)))
    }
}

fn strip(key: Key, text: &str, viewport: Viewport) -> Node {
    let place = viewport.whole().take_bottom(STRIP, 0.0);
    let words = label(text, 14.0).centred().node(key.part("text"), place.inset(8.0, 0.0));
    Node::new(key, Content::SolidRect(place, Paint::Dialog)).child(words)
}

/// Returns one of the store's notices in the player's language.
pub fn explain(notice: &Notice, cx: &Context) -> String {
    let words = &cx.words;
    let name =
        |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned().into();
    match notice {
        Notice::SetAside { file, kept_as } => {
            words.with("notice-set-aside", [("file", name(file)), ("kept", name(kept_as))])
        }
        Notice::Rebuilt { file, kept_as, scores, saves } => words.with(
            "notice-rebuilt",
            [
                ("file", name(file)),
                ("kept", name(kept_as)),
                ("scores", scores.into()),
                ("saves", saves.into()),
            ],
        ),
        Notice::SaveSetAside { game } => {
            let name = words.get(&cx.games.get(*game).message("name"));
            words.with("notice-save-set-aside", [("game", name.into())])
        }
        Notice::NewerData { file } => words.with("notice-newer-data", [("file", name(file))]),
        Notice::BadSetting { file, line, key, .. } => words.with(
            "notice-bad-setting",
            [("file", name(file)), ("line", line.into()), ("key", (*key).into())],
        ),
        Notice::CannotSave { file, cause } => {
            words.with("notice-cannot-save", [("file", name(file)), ("cause", cause.into())])
        }
        Notice::RunRefused { cause } => words.with("notice-run-refused", [("cause", cause.into())]),
    }
}
