//! Shows a rival: its name, its small tray, a bead for each racer, and who is ahead.

use glam::{Vec2, vec2};

use super::wing::{self, Side, Wing};
use crate::{
    engine::{
        locale::Localizer,
        scene::{
            Align, Corner, Figure, Key, Motion, Node, Outline, Paint, Property, Rect, Transition,
        },
        timeline::{Gear, Tween},
        ui::{Split, cabinet, icons::Icon, label},
    },
    play::{hud::Legend, medals::medal_figure, tray::Tray},
    rules::Medal,
};

const KEY: Key = Key::new("rival");
const CREST: Key = KEY.part("crest");
/// The room that a tall window gives to a wing with a tray, and to a strip with none.
pub const NARROW_WING: f32 = 156.0;
pub const STRIP: f32 = 54.0;
const TRACKS: f32 = 50.0;
const REMARK: f32 = 44.0;
const GAP: f32 = 8.0;

pub struct RivalCard {
    pub name: String,
    pub figure: String,
    /// The medal that a house rival sets.
    pub medal: Option<Medal>,
    /// The rival's tray, or `None` if it is a ghost on the player's own board.
    pub board: Option<RivalBoard>,
    /// How far along its track each racer is, from 0 to 1. The player's share is first.
    pub shares: [f32; 2],
    pub remark: String,
    pub is_ahead: bool,
}

pub struct RivalBoard {
    pub tray: Tray,
    /// With `None`, paper doors are drawn across the tray.
    pub pieces: Option<Node>,
}

/// Returns the mark of a rival, centred and `size` across: its medal, or else a flag.
pub fn crest(medal: Option<Medal>, size: f32) -> Figure {
    match medal {
        Some(medal) => medal_figure(medal, true, size),
        None => Icon::Flag.figure(size * 0.7, Paint::Accent),
    }
}

/// Shows that the rival has moved behind its doors.
pub fn stir() -> Gear {
    let hop = Tween::new(CREST, Property::Nudge, Motion::Beckon).swing(vec2(0.0, -7.0), 1);
    hop.stretched(0.3).gear().in_background()
}

impl RivalCard {
    /// Draws the card on a wing that hangs at the top of `room`. `unit` is the pixels per point.
    pub fn wing(
        self,
        legend: Option<Legend>,
        [frame, mut room]: [Rect; 2],
        unit: f32,
        words: &Localizer,
    ) -> Node {
        let width = Wing { side: Side::Right, rect: room }.inside().width();
        let plate = if width < 190.0 { 46.0 } else { 34.0 };
        let aspect = |it: &RivalBoard| it.tray.outside().height() / it.tray.outside().width();
        let tray = self.board.as_ref().map_or(0.0, |it| width * aspect(it).max(0.7) + GAP);
        let fixed = plate + GAP + TRACKS + REMARK + 2.0 * wing::MARGIN - GAP;
        let legend = legend.map(|it| (super::legend::height_of(&it), it));
        let legend =
            legend.filter(|(height, _)| fixed + tray + height + 2.0 * GAP <= room.height());
        let wanted = fixed + tray + legend.as_ref().map_or(0.0, |it| it.0 + 2.0 * GAP);
        let wing = Wing { side: Side::Right, rect: room.take_top(wanted.min(room.height()), 0.0) };
        let mut area = wing.inside();
        area.max.y += GAP;
        let mut contents = vec![self.plate(area.take_top(plate, GAP))];
        contents.extend(legend.map(|(height, legend)| {
            area.max.y -= GAP;
            super::legend::column(KEY.part("legend"), area.take_bottom(height, GAP), legend)
        }));
        contents.push(
            self.remark(area.take_bottom(REMARK, 0.0), if width < 190.0 { 15.0 } else { 18.0 }),
        );
        contents.push(self.tracks(area.take_bottom(TRACKS, GAP), words));
        contents.extend(self.board.map(|board| board.node(area.rounded(), self.medal, unit)));
        wing.node(frame, contents)
    }

    /// Draws the card as one line, for a tall window in which the rival is a ghost.
    pub fn strip(self, rect: Rect, words: &Localizer) -> Node {
        let mut area = Rect::sized(rect.size()).inset(12.0, 4.0);
        let third = (area.width() * 0.3).round();
        cabinet::wood(KEY.part("wood"), rect).children([
            self.plate(area.take_left(third, GAP).inset(0.0, 1.0)),
            self.remark(area.take_right(third, GAP), 15.0),
            self.tracks(area.inset(0.0, 1.0), words),
        ])
    }

    fn plate(&self, rect: Rect) -> Node {
        let (key, mut inside) = (KEY.part("plate"), Rect::sized(rect.size()).inset(9.0, 3.0));
        let name = label(&self.name, 17.0).heavy().paint(Paint::SlipInk);
        let figure = label(&self.figure, 15.0).bold().paint(Paint::SlipAccent);
        let (name, figure, place) = match rect.height() > 40.0 {
            true => (name.centred(), figure.centred(), inside.take_bottom(18.0, 0.0)),
            false => (name, figure.right(), inside.take_right(inside.width() * 0.42, 4.0)),
        };
        cabinet::washi(key, rect)
            .child(name.fitted(inside.width()).node(key.part("name"), inside))
            .child(figure.node(key.part("figure"), place))
    }

    fn remark(&self, place: Rect, size: f32) -> Node {
        let paint = if self.is_ahead { Paint::Accent } else { Paint::Text };
        let remark = label(&self.remark, size).heavy().paint(paint).centred();
        remark.wrapped(Align::Centre).node(KEY.part("remark"), place)
    }

    fn tracks(&self, rect: Rect, words: &Localizer) -> Node {
        let (key, mut area) =
            (KEY.part("tracks"), Rect::sized(rect.size().round()).inset(8.0, 4.0));
        let names = area.take_left((area.width() * 0.3).clamp(44.0, 54.0), 2.0).grid(1, 2, 0.0);
        let post = area.take_right(5.0, 0.0);
        let rods = area.grid(1, 2, 0.0);
        let brass = |rect| Outline::Box(rect, Corner::ROUND).fill(Paint::Brass);
        let rod = |row: &Rect| brass(Rect::around(row.centre(), vec2(row.width(), 2.0)));
        let course = Figure::new([rod(&rods[0]), rod(&rods[1]), brass(post)]);
        let racers = [("race-you", Paint::Stamp), ("race-rival", Paint::Text)].into_iter();
        let racer = |(index, (name, paint)): (usize, (&str, Paint))| {
            let (key, run) = (key.at(index), rods[index].inset(9.0, 0.0));
            let at = vec2(run.min.x + run.width() * self.shares[index], run.centre().y);
            let bead = Node::figure(key, super::abacus::bead(vec2(18.0, 16.0), Vec2::NEG_Y, paint));
            let name = label(words.get(name), 12.0).bold().node(key.part("name"), names[index]);
            [name, bead.at(at.round()).glide(Motion::Slide)]
        };
        cabinet::slot(key, rect, Paint::Dialog)
            .child(Node::figure(key.part("course"), course))
            .children(racers.enumerate().flat_map(racer))
    }
}

impl RivalBoard {
    fn node(self, area: Rect, medal: Option<Medal>, unit: f32) -> Node {
        let Self { tray, pieces } = self;
        let grid = tray.fit(area.grown(-6.0).scaled(unit));
        let inside = tray.inside().scaled(grid.pitch).moved(grid.origin).scaled(unit.recip());
        let doors = pieces.is_none().then(|| doors(inside.rounded(), medal));
        let pieces = Node::group(KEY.part("well")).clipped(tray.inside()).children(pieces);
        Node::group(KEY.part("board"))
            .child(cabinet::silk(KEY.part("lining"), area, Paint::SecondSilk))
            .child(
                grid.node(KEY.part("grid"), unit).child(tray.node(KEY.part("tray"))).child(pieces),
            )
            .child(
                Node::group(KEY.part("doors"))
                    .clipped(inside)
                    .children(doors.into_iter().flatten()),
            )
    }
}

/// Draws two paper doors that slide apart as they leave, with the rival's crest where they meet.
fn doors(area: Rect, medal: Option<Medal>) -> [Node; 3] {
    let size = vec2((area.width() / 2.0).ceil(), area.height());
    let panes = Rect::sized(size).grid(2, (size.y / size.x * 2.0).round().max(2.0) as usize, 0.0);
    let frame = |rect: Rect, width| Outline::Box(rect, Corner::SHARP).stroke(Paint::Wood, width);
    let paper = Outline::Box(Rect::sized(size), Corner::SHARP);
    let layers = [paper.clone().fill(Paint::Dialog), paper.fill(Paint::Slip)]
        .into_iter()
        .chain(panes.into_iter().map(|pane| frame(pane, 1.5)))
        .chain([frame(Rect::sized(size).grown(-1.5), 3.0)]);
    let door = Figure::new(Vec::from_iter(layers));
    let [left, right] = [(0, -1.0), (1, 1.0)].map(|(side, way): (u8, f32)| {
        let offset = vec2(way * size.x, 0.0);
        Node::figure(KEY.part("door").at(side.into()), door.clone())
            .at(area.min + vec2(f32::from(side) * (area.width() - size.x), 0.0))
            .snapped()
            .transition(Transition { motion: Motion::Drawer, offset, scale: 1.0, opacity: 1.0 })
    });
    let crest = Node::figure(CREST, crest(medal, (area.size().min_element() * 0.42).round()));
    [left, right, crest.at(area.centre()).transition(Transition::fade(Motion::Fade))]
}
