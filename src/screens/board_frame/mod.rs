//! Lays out what surrounds a board. Readouts go on its left and controls on its right or, in a tall
//! window, above and below it.

mod abacus;
pub mod banner;
mod drums;
mod flanks;
mod gauges;
mod incense;
mod legend;
pub mod next_medal;
mod piece_notes;
mod praise;
mod readout;
mod tallies;

use glam::vec2;

use crate::{
    engine::{
        scene::{Align, Key, Motion, Node, Paint, Rect},
        ui::{Form, Split, Viewport, label},
    },
    play::{
        celebration::UNDER_PRAISE,
        hud::{Hud, PieceNote, Readout},
        screen::{
            Context,
            page::{GAP, ROW},
        },
        session::Session,
        tray::{Grid, Tray},
        view::BOARD,
    },
};

pub struct Layout {
    pub grid: Grid,
    title: Rect,
    readouts: Rect,
    tip: Rect,
    /// The place of a legend or praise: above the controls, or in a tall window that of the tip.
    aside: Rect,
    /// The area for the screen's controls.
    pub controls: Rect,
    /// The area inside the tray's frame.
    well: Rect,
    /// The width between the two columns, or of the whole page in a tall window, in points.
    room: f32,
    /// The areas left and right of the tray. In a tall window they have no width.
    flanks: [Rect; 2],
    is_wide: bool,
}

impl Layout {
    const TALL_ROW: f32 = 46.0;

    /// In a tall window the controls always get two rows, so that the board never moves.
    pub fn new(viewport: Viewport, tray: Tray) -> Self {
        let mut page = viewport.page();
        let (title, readouts, tip, aside, controls);
        if viewport.is_wide {
            let width = if page.width() < 1150.0 { 232.0 } else { 248.0 };
            let (mut left, mut right) = (page.take_left(width, 32.0), page.take_right(width, 32.0));
            left.min.y += 26.0;
            title = left.take_top(80.0, 34.0);
            tip = left.take_bottom(96.0, 0.0).moved(vec2(0.0, -24.0));
            aside = right.take_top(left.min.y - right.min.y - 14.0, 14.0);
            (readouts, controls) = (left, right);
            page.min.y += 4.0;
            page.max.y -= 8.0;
        } else {
            title = page.take_top(38.0, 8.0);
            readouts = page.take_top(72.0, 14.0);
            controls = page.take_bottom(2.0 * Self::TALL_ROW + 8.0, 4.0);
            tip = page.take_bottom(32.0, 8.0);
            aside = tip;
        }
        let grid = tray.fit(page.scaled(viewport.unit));
        let frame =
            tray.outside().scaled(grid.pitch).moved(grid.origin).scaled(viewport.unit.recip());
        let width = viewport.pick((frame.min.x - readouts.max.x).min(110.0), 0.0);
        let (top, foot) = (readouts.min.y - 40.0, frame.max.y - 16.0);
        Self {
            grid,
            flanks: [frame.min.x - width, frame.max.x]
                .map(|x| Rect::new(x, top, width, foot - top)),
            well: tray.inside().scaled(grid.pitch).moved(grid.origin).scaled(viewport.unit.recip()),
            room: page.width() + viewport.pick(32.0, 0.0),
            title,
            readouts,
            tip,
            aside,
            controls,
            is_wide: viewport.is_wide,
        }
    }

    /// Returns the run's tray, and where this layout draws it.
    pub fn place(session: &dyn Session, cx: &Context) -> (Tray, Grid) {
        (session.tray(), Self::new(cx.viewport, session.tray()).grid)
    }

    /// Returns the banner's place: over the frame's top edge, or its bottom edge in a tall window.
    pub fn banner_place(&self, width: f32) -> Rect {
        let size = vec2(width.min(self.room), banner::HEIGHT);
        let y = if self.is_wide {
            (self.well.min.y - size.y / 2.0 - 1.0).max(size.y / 2.0 + 2.0)
        } else {
            self.controls.min.y - size.y / 2.0 - 3.0
        };
        Rect::around(vec2(self.well.centre().x, y), size).rounded()
    }

    /// Returns the next medal's place. If there is a legend, this takes room from the controls.
    pub fn medal_place(&mut self, has_legend: bool) -> Rect {
        match (self.is_wide, has_legend) {
            (true, true) => self.controls.take_top(next_medal::HEIGHT, GAP),
            (true, false) => { self.aside }.take_bottom(next_medal::HEIGHT, 0.0),
            (false, _) => {
                let mut corner = { self.title }.take_right(self.title.width() * 0.56, 0.0);
                corner.take_bottom(22.0, 0.0).moved(vec2(0.0, 5.0))
            }
        }
    }

    /// Returns places for buttons in `area`: a column, or in a tall window one or two rows.
    pub fn buttons(&self, area: Rect, count: usize) -> Vec<Rect> {
        let mut area = area;
        match count {
            _ if self.is_wide => (0..count).map(|_| area.take_top(ROW - 2.0, GAP)).collect(),
            ..=3 if area.width() > 400.0 => area.take_top(Self::TALL_ROW, 0.0).grid(count, 1, 8.0),
            _ => {
                let rows = area.grid(1, 2, 8.0).into_iter().zip([count.div_ceil(2), count / 2]);
                rows.flat_map(|(row, count)| row.grid(count, 1, 8.0)).collect()
            }
        }
    }

    /// Returns the notes on special pieces, or `None` if they do not fit. They go below the buttons
    /// in `area`, and end `raised` points higher than they otherwise would.
    pub fn piece_notes(
        &self,
        key: Key,
        mut area: Rect,
        buttons: usize,
        raised: f32,
        notes: Vec<PieceNote>,
    ) -> Option<Node> {
        area.min.y = self.buttons(area, buttons).last().map_or(area.min.y, |last| last.max.y + GAP);
        area.max.y = self.tip.max.y + 10.0 - raised;
        piece_notes::node(key, area, notes).filter(|_| self.is_wide)
    }

    /// Adds the board and its readouts to the form.
    pub fn describe<A>(
        &self,
        form: &mut Form<A>,
        cx: &Context,
        session: &dyn Session,
        hud: Hud,
        is_hidden: bool,
    ) {
        let Hud {
            title: own_title, subtitle, readouts, tip, is_tip_urgent, banner, legend, ..
        } = hud;
        let tray = session.tray();
        let is_shown = |it: &Readout| !(it.is_clock && cx.settings.comfort.hide_clock);
        let mut readouts = Vec::from_iter(readouts.into_iter().filter(is_shown));
        let flanks = flanks::take(form.key("flank"), self.flanks, &mut readouts);
        flanks.into_iter().for_each(|node| form.add(node));
        let pieces = Node::group(BOARD)
            .visible(!is_hidden)
            .glide(Motion::Fade)
            .children(session.describe(&cx.words));
        form.add(
            self.grid
                .node(form.key("grid"), cx.viewport.unit)
                .of_game(session.setup().game.name())
                .child(tray.node(form.key("tray")))
                .child(pieces),
        );

        let name = cx.words.get(&cx.games.get(session.setup().game).message("name"));
        let name = own_title.unwrap_or(name);
        let is_assisted = session.status().is_assisted;
        let subtitle = if is_assisted {
            format!("{subtitle} • {}", cx.words.get("assisted"))
        } else {
            subtitle
        };
        let mut title = self.title;
        if self.is_wide {
            form.text("subtitle", label(subtitle, 17.0).quiet(), title.take_bottom(28.0, 0.0));
        } else {
            form.text(
                "subtitle",
                label(subtitle, 15.0).quiet().right(),
                title.take_right(title.width() * 0.56, 8.0).take_top(20.0, 0.0),
            );
        }
        form.text("title", label(name, if self.is_wide { 38.0 } else { 28.0 }).heavy(), title);

        let tip = label(tip, if self.is_wide { 16.0 } else { 15.0 }).paint(if is_tip_urgent {
            Paint::Accent
        } else {
            Paint::TextQuiet
        });
        let legend = legend.filter(|_| self.is_wide || !is_tip_urgent);
        let mut aside = legend.map(|it| {
            legend::node(form.key("legend"), self.aside, it, self.is_wide)
                .of_game(session.setup().game.name())
        });
        if self.is_wide {
            form.text("tip", tip.wrapped(Align::End), self.tip);
        } else if aside.is_none() {
            aside = Some(tip.centred().node(form.key("tip"), self.tip));
        }
        aside.take_if(|_| banner.is_some() && !self.is_wide);
        form.add(Node::group(UNDER_PRAISE).children(aside));
        form.add(praise::node(self.aside, &cx.words, self.is_wide));

        let (mut column, row) = (self.readouts, self.readouts.grid(readouts.len(), 1, 8.0));
        for (index, readout) in readouts.into_iter().enumerate() {
            let room = (column.height() + 14.0) / (row.len() - index) as f32 - 14.0;
            let height = readout::height_of(&readout).min(room);
            let rect = if self.is_wide { column.take_top(height, 14.0) } else { row[index] };
            let node = readout::node(form.key("readout").at(index), rect, readout, self.is_wide);
            form.add(node.of_game(session.setup().game.name()));
        }
        if let Some((title, detail)) = banner {
            form.add(banner::node(
                form.key("banner"),
                self.banner_place(340.0),
                title,
                Some(detail),
            ));
        }
    }
}
