//! The editor's tray: what the pointer and keys do to a draft, and how that looks.

use glam::Vec2;

use super::{
    art,
    board::{Piece, Shape, TRAY},
    draft::{Draft, Misfit},
};
use crate::{
    games::{
        cursor::Cursor,
        piece::{self, Poise},
        view::{BOARD, BoardInput, Stage, cell_at, centre_of},
    },
    locale::Words,
    model::Cell,
    scene::{Key, Motion, Node, Sound, Transition},
    ui::{self, effects},
};

const ARRIVAL: Transition = Transition { motion: Motion::Fade, offset: Vec2::ZERO, scale: 0.7 };
/// How far, in cells, the pointer must go for a press to be a drag.
const SLACK: f32 = 0.15;

fn key_of(piece: Piece) -> Key {
    Key::new("draft").at(piece.letter as usize).at(piece.shape as usize)
}

struct Held {
    piece: Piece,
    /// Where the pointer went down.
    from: Vec2,
    /// How far it has gone, once that is a drag.
    by: Option<Vec2>,
}

impl Held {
    fn target(&self) -> Cell {
        cell_at(centre_of(self.piece.cell) + self.by.unwrap_or_default())
    }
}

pub struct Workbench {
    /// What a click on an empty cell puts there.
    pub shape: Shape,
    /// Why the last piece could not be placed.
    pub misfit: Option<Misfit>,
    cursor: Cursor,
    hovered: Option<Cell>,
    held: Option<Held>,
}

impl Default for Workbench {
    fn default() -> Self {
        Self {
            shape: Shape::Daughter,
            misfit: None,
            cursor: Cursor::default(),
            hovered: None,
            held: None,
        }
    }
}

impl Workbench {
    pub fn cursor(&self) -> Cell {
        self.cursor.cell
    }

    pub fn input(&mut self, input: BoardInput, draft: &mut Draft, stage: &mut Stage) {
        match input {
            BoardInput::Down(from) if TRAY.contains(cell_at(from)) => {
                self.cursor.follow_pointer(cell_at(from), TRAY);
                self.held =
                    draft.piece_at(cell_at(from)).map(|piece| Held { piece, from, by: None });
                if self.held.is_none() {
                    self.place(draft, stage);
                }
            }
            BoardInput::Move(point) => {
                self.hovered = Some(cell_at(point));
                if let Some(held) = &mut self.held {
                    held.by = Some(point - held.from)
                        .filter(|by| held.by.is_some() || by.length() > SLACK);
                }
            }
            BoardInput::Up(point) => self.release(point, draft, stage),
            BoardInput::Arrow { way, .. } => {
                self.hovered = None;
                self.cursor.step(way, TRAY, stage);
            }
            BoardInput::Activate | BoardInput::Erase if self.held.is_none() => {
                (self.cursor.is_shown, self.misfit) = (true, None);
                match draft.remove(self.cursor.cell) {
                    Some(_) => stage.cue(Sound::Deselect),
                    None if input == BoardInput::Activate => self.place(draft, stage),
                    None => {}
                }
            }
            BoardInput::Cancel => (self.held, self.hovered, self.misfit) = (None, None, None),
            _ => {}
        }
    }

    /// The chosen shape over the cell: from there down and right if it can be, else any way it fits.
    fn fit(&self, draft: &Draft, cell: Cell) -> Result<Piece, Misfit> {
        let corners = self
            .shape
            .extent()
            .cells()
            .map(|part| Cell::new(cell.row - part.row, cell.col - part.col));
        let mut fits = corners.map(|corner| draft.fit(self.shape, corner));
        fits.find(Result::is_ok).unwrap_or_else(|| draft.fit(self.shape, cell))
    }

    fn place(&mut self, draft: &mut Draft, stage: &mut Stage) {
        let placed = self
            .fit(draft, self.cursor.cell)
            .and_then(|piece| draft.place(piece.shape, piece.cell));
        self.answer(placed.err(), stage);
        if placed.is_ok() && self.shape == Shape::Daughter {
            self.shape = Shape::Upright;
        }
    }

    /// A click removes the piece, and so does dragging it out of the tray.
    fn release(&mut self, point: Vec2, draft: &mut Draft, stage: &mut Stage) {
        let Some(held) = self.held.take() else { return };
        if held.by.is_some() && TRAY.contains(cell_at(point)) {
            self.answer(draft.shift(held.piece, held.target()).err(), stage);
        } else {
            self.misfit = None;
            draft.remove(held.piece.cell);
            stage.cue(Sound::Deselect);
        }
    }

    fn answer(&mut self, misfit: Option<Misfit>, stage: &mut Stage) {
        self.misfit = misfit;
        stage.cue(if misfit.is_some() { Sound::Refuse } else { Sound::Move });
        match misfit {
            Some(Misfit::Overlaps(other)) => stage.play(effects::shake(key_of(other), Vec2::X)),
            Some(_) => stage.play(effects::shake(BOARD, Vec2::X * 0.5)),
            None => {}
        }
    }

    /// Where a piece would go if the player let go or clicked now.
    fn prospect(&self, draft: &Draft) -> Option<Piece> {
        if let Some(held) = &self.held {
            let is_free = draft.clone().shift(held.piece, held.target()).is_ok();
            return is_free.then(|| Piece { cell: held.target(), ..held.piece });
        }
        let cell = self.hovered.or(self.cursor.is_shown.then_some(self.cursor.cell));
        self.fit(draft, cell.filter(|&cell| TRAY.contains(cell))?).ok()
    }

    pub fn describe(&self, draft: &Draft, words: &Words) -> Vec<Node> {
        let centre = |piece: Piece| centre_of(piece.cell) + art::centre_offset(piece.shape);
        let node = |&piece: &Piece| {
            let is_elder =
                |other: &&Piece| other.shape == piece.shape && other.letter < piece.letter;
            let face =
                art::face(piece.shape, draft.pieces().iter().filter(is_elder).count(), words);
            let drag =
                self.held.as_ref().filter(|held| held.piece == piece).and_then(|held| held.by);
            let poise = match drag {
                Some(_) => Poise::Lifted,
                None if self.hovered.and_then(|cell| draft.piece_at(cell)) == Some(piece) => {
                    Poise::Hovered
                }
                None => Poise::Resting,
            };
            piece::piece(key_of(piece), art::cells_of(piece.shape), face, None, poise)
                .at(centre(piece) + drag.unwrap_or_default())
                .glide(drag.is_none().then_some(Motion::Slide))
                .transition(ARRIVAL)
        };
        let prospect = self.prospect(draft).map(|piece| {
            let key = Key::new("prospect").at(piece.shape as usize);
            let mark = Node::figure(key, ui::art::destination(art::cells_of(piece.shape)));
            mark.at(centre(piece)).glide(Motion::Slide).order(-1)
        });
        draft.pieces().iter().map(node).chain(prospect).chain(self.cursor.node()).collect()
    }
}

/// A piece for the palette, two units square at most.
pub fn sample(key: Key, shape: Shape, words: &Words) -> Node {
    Node::figure(key, art::face(shape, 0, words))
}
