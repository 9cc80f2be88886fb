//! The editor's tray: what the pointer and keys do to a draft, and how that looks.

use glam::Vec2;

use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Motion, Node, Sound, Transition},
        ui::{self, effects},
    },
    games::klotski::{
        rules::{
            board::{Piece, Shape, TRAY},
            draft::{Draft, Misfit},
        },
        view::art,
    },
    play::{
        cursor::Cursor,
        piece::{self, PieceState},
        view::{AnimationQueue, BOARD, BoardInput, cell_at, centre_of},
    },
    rules::Cell,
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

pub struct DraftView {
    /// What a click on an empty cell puts there.
    pub shape: Shape,
    /// Why the last piece could not be placed.
    pub misfit: Option<Misfit>,
    cursor: Cursor,
    hovered: Option<Cell>,
    held: Option<Held>,
}

impl Default for DraftView {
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

impl DraftView {
    pub fn cursor(&self) -> Cell {
        self.cursor.cell
    }

    pub fn input(&mut self, input: BoardInput, draft: &mut Draft, animations: &mut AnimationQueue) {
        match input {
            BoardInput::Down(from) if TRAY.contains(cell_at(from)) => {
                self.cursor.follow_pointer(cell_at(from), TRAY);
                self.held =
                    draft.piece_at(cell_at(from)).map(|piece| Held { piece, from, by: None });
                if self.held.is_none() {
                    self.place(draft, animations);
                }
            }
            BoardInput::Move(point) => {
                self.hovered = Some(cell_at(point));
                if let Some(held) = &mut self.held {
                    held.by = Some(point - held.from)
                        .filter(|by| held.by.is_some() || by.length() > SLACK);
                }
            }
            BoardInput::Up(point) => self.release(point, draft, animations),
            BoardInput::Arrow { way, .. } => {
                self.hovered = None;
                self.cursor.step(way, TRAY, animations);
            }
            BoardInput::Activate | BoardInput::Erase if self.held.is_none() => {
                (self.cursor.is_shown, self.misfit) = (true, None);
                match draft.remove(self.cursor.cell) {
                    Some(_) => animations.cue(Sound::Deselect),
                    None if input == BoardInput::Activate => self.place(draft, animations),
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

    fn place(&mut self, draft: &mut Draft, animations: &mut AnimationQueue) {
        let placed = self
            .fit(draft, self.cursor.cell)
            .and_then(|piece| draft.place(piece.shape, piece.cell));
        self.answer(placed.err(), animations);
        if placed.is_ok() && self.shape == Shape::Daughter {
            self.shape = Shape::Upright;
        }
    }

    /// A click removes the piece, and so does dragging it out of the tray.
    fn release(&mut self, point: Vec2, draft: &mut Draft, animations: &mut AnimationQueue) {
        let Some(held) = self.held.take() else { return };
        if held.by.is_some() && TRAY.contains(cell_at(point)) {
            self.answer(draft.shift(held.piece, held.target()).err(), animations);
        } else {
            self.misfit = None;
            draft.remove(held.piece.cell);
            animations.cue(Sound::Deselect);
        }
    }

    fn answer(&mut self, misfit: Option<Misfit>, animations: &mut AnimationQueue) {
        self.misfit = misfit;
        animations.cue(if misfit.is_some() { Sound::Refuse } else { Sound::Move });
        match misfit {
            Some(Misfit::Overlaps(other)) => {
                animations.play(effects::shake(key_of(other), Vec2::X))
            }
            Some(_) => animations.play(effects::shake(BOARD, Vec2::X * 0.5)),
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

    pub fn describe(&self, draft: &Draft, words: &Localizer) -> Vec<Node> {
        let centre = |piece: Piece| centre_of(piece.cell) + art::centre_offset(piece.shape);
        let node = |&piece: &Piece| {
            let is_elder =
                |other: &&Piece| other.shape == piece.shape && other.letter < piece.letter;
            let face =
                art::face(piece.shape, draft.pieces().iter().filter(is_elder).count(), words);
            let drag =
                self.held.as_ref().filter(|held| held.piece == piece).and_then(|held| held.by);
            let state = match drag {
                Some(_) => PieceState::Lifted,
                None if self.hovered.and_then(|cell| draft.piece_at(cell)) == Some(piece) => {
                    PieceState::Hovered
                }
                None => PieceState::Resting,
            };
            piece::piece(key_of(piece), art::cells_of(piece.shape), face, None, state)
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
pub fn sample(key: Key, shape: Shape, words: &Localizer) -> Node {
    Node::figure(key, art::face(shape, 0, words)).of_game(crate::games::klotski::GAME.id.name())
}
