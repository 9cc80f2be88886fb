//! The medals on a result: what the run earned, and how far it is to the next.

use glam::{Vec2, vec2};

use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Node, Rect, Sound, grouped_digits},
        timeline::Gear,
        ui::{Split, label},
    },
    play::{effects, medals::medal_figure, session::Status, view::effect_key},
    rules::{Medal, Progress},
    screens::{board_frame::next_medal::target_text, stakes::Stakes},
};

pub const HEIGHT: f32 = 62.0;
const ROW: Key = Key::new("result-medals");
const SIZE: f32 = 54.0;

pub struct MedalRow {
    earned: Option<Medal>,
    title: String,
    detail: String,
}

impl MedalRow {
    /// Returns `None` if the run could not win a medal.
    pub fn new(stakes: Stakes, status: Status, words: &Localizer) -> Option<Self> {
        let targets = stakes.targets.filter(|_| stakes.are_open(status))?;
        let earned = stakes.earned(status);
        let title = earned.map_or("medal-none".into(), |it| format!("{}-won", targets.name_of(it)));
        let detail = targets.next_after(earned).map(|(medal, target)| {
            let name = words.get(targets.name_of(medal));
            let Some(figure) = status.secured else {
                return format!("{name} {}", target_text(target, words));
            };
            let gap = figure.number().abs_diff(target.number());
            let id = match target {
                Progress::Moves(_) => "medal-fewer-moves",
                Progress::Stage(_) => "medal-more-stages",
                Progress::Score(_) => "medal-more-points",
            };
            let parts =
                [("n", gap.into()), ("gap", grouped_digits(gap).into()), ("medal", name.into())];
            words.with(id, parts)
        });
        let detail = detail.unwrap_or_else(|| words.get("medal-highest"));
        Some(Self { earned, title: words.get(&title), detail })
    }

    pub fn node(&self, mut area: Rect) -> Node {
        let medals = Medal::ALL.map(|medal| {
            let figure = medal_figure(medal, Some(medal) <= self.earned, SIZE);
            let key = ROW.at(medal as usize);
            Node::figure(key, figure)
                .at(area.take_left(SIZE, 6.0).centre())
                .child(Node::group(key.part("sparks")).unit(SIZE))
        });
        area.min += vec2(10.0, 0.0);
        let detail = label(&self.detail, 16.0).quiet();
        let detail = detail.node(ROW.part("detail"), area.take_bottom(28.0, 0.0));
        let title = label(&self.title, 23.0).heavy().accent().node(ROW.part("title"), area);
        Node::group(ROW).children(medals).children([title, detail])
    }

    /// Returns the animation in which the earned medals appear, one after another.
    pub fn arriving(&self) -> Gear {
        let strike = |medal: Medal| {
            let key = ROW.at(medal as usize);
            effects::pop_in(key)
                .and(Gear::cue(Sound::Chime.raised(medal as u8 * 2)))
                .and(effects::sparks(key.part("sparks"), effect_key(), Vec2::ZERO, 1.1, 12))
        };
        let earned = Medal::ALL.into_iter().filter(|&medal| Some(medal) <= self.earned);
        Gear::stagger(0.2, earned.map(strike)).after(0.15)
    }
}
