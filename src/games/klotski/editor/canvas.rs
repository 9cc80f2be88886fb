//! The editor's tray: what the pointer and keys do to a draft, and how that looks.

use glam::Vec2;

use super::tools::Tool;
use crate::{
    engine::{
        locale::Localizer,
        scene::{Key, Motion, Node, Sound, Transition},
    },
    games::klotski::{
        roles,
        rules::{
            board::{Name, Piece, Rail},
            draft::{Draft, Misfit},
            shape::Shape,
        },
        view::{
            art::{self, Character},
            fixtures,
            goals::{self, Crest, Goal},
            rails,
        },
    },
    play::{
        self,
        cursor::Cursor,
        effects,
        piece::PieceState,
        view::{AnimationQueue, BOARD, BoardInput, cell_at, centre_of},
    },
    rules::Cell,
};

const ARRIVAL: Transition = Transition { scale: 0.7, ..Transition::fade(Motion::Fade) };
/// How far, in cells, the pointer must go for a press to be a drag.
const SLACK: f32 = 0.15;

fn key_of(piece: Piece) -> Key {
    let (name, shape) = (piece.name.to_string(), piece.shape);
    Key::new("draft").part(&name).at(shape.size()).at(shape.extent().rows as usize)
}

struct Held {
    piece: Piece,
    /// Where the pointer went down.
    from: Vec2,
    /// How far the pointer has moved, in cells, or `None` until the press has become a drag.
    by: Option<Vec2>,
}

impl Held {
    fn target(&self) -> Cell {
        cell_at(centre_of(self.piece.cell) + self.by.unwrap_or_default())
    }
}

pub struct DraftView {
    tool: Tool,
    /// Why the last thing could not be placed.
    misfit: Option<Misfit>,
    cursor: Cursor,
    hovered: Option<Cell>,
    held: Option<Held>,
    /// The piece that is being drawn, or that waits for its goal.
    chosen: Option<Name>,
    /// Whether the pointer is down, drawing a piece or a wall in each cell that it enters.
    is_stroking: bool,
}

impl Default for DraftView {
    fn default() -> Self {
        Self {
            tool: Tool::DAUGHTER,
            misfit: None,
            cursor: Cursor::default(),
            hovered: None,
            held: None,
            chosen: None,
            is_stroking: false,
        }
    }
}

impl DraftView {
    pub fn cursor(&self) -> Cell {
        self.cursor.cell
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn choose(&mut self, tool: Tool) {
        self.tool = if tool.is_like(self.tool) { self.tool.turned() } else { tool };
        (self.misfit, self.chosen) = (None, None);
    }

    /// Returns the tip's message id, and whether the tip explains a refusal.
    pub fn tip(&self) -> (&'static str, bool) {
        match self.misfit {
            Some(Misfit::SecondDaughter) => ("editor-second-daughter", true),
            Some(Misfit::OffTheFloor | Misfit::Overlaps(_)) => ("editor-no-room", true),
            Some(Misfit::TooManyGoals) => ("editor-too-many-goals", true),
            None if self.tool == Tool::ExtraGoal && self.chosen.is_some() => {
                ("editor-tip-extra-place", false)
            }
            None if self.tool == Tool::Goal && self.chosen.is_some() => ("editor-tip-goal", false),
            None => (self.tool.tip(), false),
        }
    }

    /// Adapts the cursor and the tool to a draft that was replaced, as by Undo or Paste.
    pub fn follow(&mut self, draft: &Draft) {
        self.let_go();
        let (last, Cell { row, col }) = (draft.floor().extent().cells().last(), self.cursor.cell);
        self.cursor.cell =
            last.map_or(self.cursor.cell, |it| Cell::new(row.min(it.row), col.min(it.col)));
        match draft.daughter() {
            None if matches!(self.tool, Tool::Piece(_)) => self.tool = Tool::DAUGHTER,
            Some(_) if self.tool == Tool::DAUGHTER => self.tool = Tool::Piece(Shape::UPRIGHT),
            _ => {}
        }
    }

    pub fn input(&mut self, input: BoardInput, draft: &mut Draft, animations: &mut AnimationQueue) {
        let extent = draft.floor().extent();
        match input {
            BoardInput::Down(from) if extent.contains(cell_at(from)) => {
                self.cursor.follow_pointer(cell_at(from), extent);
                let piece = draft.piece_at(cell_at(from)).filter(|_| !self.tool.marks_pieces());
                self.held = piece.map(|piece| Held { piece, from, by: None });
                if self.held.is_none() {
                    let is_open = draft.floor().is_open(self.cursor.cell);
                    self.is_stroking = is_open && matches!(self.tool, Tool::Draw | Tool::Wall);
                    self.apply(draft, animations);
                }
            }
            BoardInput::Move(point) => {
                self.hovered = Some(cell_at(point));
                if let Some(held) = &mut self.held {
                    held.by = Some(point - held.from)
                        .filter(|by| held.by.is_some() || by.length() > SLACK);
                }
                self.stroke(cell_at(point), draft, animations);
            }
            BoardInput::Up(point) => self.release(point, draft, animations),
            BoardInput::Arrow { way, .. } => {
                self.hovered = None;
                self.cursor.step(way, extent, animations);
            }
            BoardInput::Activate if self.held.is_none() => {
                self.cursor.is_shown = true;
                self.apply(draft, animations);
            }
            BoardInput::Erase if self.held.is_none() => {
                (self.cursor.is_shown, self.chosen) = (true, None);
                self.erase(self.cursor.cell, draft, animations);
            }
            BoardInput::Cancel => self.let_go(),
            _ => {}
        }
    }

    fn let_go(&mut self) {
        (self.held, self.hovered, self.misfit, self.chosen) = (None, None, None, None);
        self.is_stroking = false;
    }

    fn chosen(&self, draft: &Draft) -> Option<Piece> {
        draft.pieces().iter().copied().find(|piece| Some(piece.name) == self.chosen)
    }

    /// Uses the tool at the cursor.
    fn apply(&mut self, draft: &mut Draft, animations: &mut AnimationQueue) {
        let (cell, chosen) = (self.cursor.cell, self.chosen(draft));
        let outcome = match (self.tool, chosen) {
            (Tool::Goal, None) => {
                self.chosen = draft.piece_at(cell).or(draft.daughter()).map(|piece| piece.name);
                return animations.cue(if self.chosen.is_some() {
                    Sound::Select
                } else {
                    Sound::Refuse
                });
            }
            (Tool::ExtraGoal, None) => {
                let Some(piece) = draft.piece_at(cell) else {
                    return animations.cue(Sound::Refuse);
                };
                let had_goal = draft.remove_goal(piece);
                (self.chosen, self.misfit) = ((!had_goal).then_some(piece.name), None);
                return animations.cue(if had_goal { Sound::Deselect } else { Sound::Select });
            }
            (Tool::Goal | Tool::ExtraGoal, Some(piece)) => {
                let give = if self.tool == Tool::Goal { Draft::set_goal } else { Draft::add_goal };
                let goal = goal_over(cell, piece, draft).ok_or(Misfit::OffTheFloor);
                goal.and_then(|goal| give(draft, piece, goal.cell)).map(|()| self.chosen = None)
            }
            (Tool::Rail, _) => {
                let Some(piece) = draft.piece_at(cell) else {
                    return animations.cue(Sound::Refuse);
                };
                let next = Rail::CHOICES.into_iter().skip_while(|&it| it != piece.rail).nth(1);
                draft.set_rail(piece, next.flatten());
                Ok(())
            }
            (Tool::Draw, Some(piece)) if piece.covers(cell) => {
                self.chosen = None;
                Ok(())
            }
            _ if self.erase(cell, draft, animations) => return,
            (Tool::Draw, _) => draft.draw(cell, self.chosen).map(|it| self.chosen = Some(it.name)),
            (Tool::Wall, _) => draft.set_wall(cell, true),
            (Tool::Piece(shape), _) => {
                fit_over(cell, shape, draft).and_then(|it| draft.place(shape, it.cell)).map(drop)
            }
        };
        self.answer(outcome.err(), animations);
        if outcome.is_ok() && self.tool == Tool::DAUGHTER {
            self.tool = Tool::Piece(Shape::UPRIGHT);
        }
    }

    /// Moves the cursor to `to` a cell at a time, so that a quick stroke leaves no hole.
    fn stroke(&mut self, to: Cell, draft: &mut Draft, animations: &mut AnimationQueue) {
        while self.is_stroking && self.cursor.cell != to && draft.floor().extent().contains(to) {
            let Cell { row, col } = &mut self.cursor.cell;
            if (to.row - *row).abs() > (to.col - *col).abs() {
                *row += (to.row - *row).signum();
            } else {
                *col += (to.col - *col).signum();
            }
            if draft.fit(Shape::SINGLE, self.cursor.cell).is_ok() {
                self.apply(draft, animations);
            }
        }
    }

    /// Takes out the piece or the wall at the cell, and returns whether there was one.
    fn erase(&mut self, cell: Cell, draft: &mut Draft, animations: &mut AnimationQueue) -> bool {
        self.misfit = None;
        let is_erased = draft.remove(cell).is_some()
            || draft.floor().is_wall(cell) && draft.set_wall(cell, false).is_ok();
        if is_erased {
            animations.cue(Sound::Deselect);
        }
        is_erased
    }

    /// A click removes the piece, and so does dragging it out of the tray.
    fn release(&mut self, point: Vec2, draft: &mut Draft, animations: &mut AnimationQueue) {
        if std::mem::take(&mut self.is_stroking) {
            self.chosen = None;
        }
        let Some(held) = self.held.take() else { return };
        if held.by.is_some() && draft.floor().extent().contains(cell_at(point)) {
            self.answer(draft.shift(held.piece, held.target()).err(), animations);
        } else {
            self.erase(held.piece.first_cell(), draft, animations);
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

    /// Returns the piece or goal that would be placed if the player let go or clicked now.
    fn prospect(&self, draft: &Draft) -> Option<Piece> {
        if let Some(held) = &self.held {
            let is_free = draft.clone().shift(held.piece, held.target()).is_ok();
            return is_free.then(|| Piece { cell: held.target(), ..held.piece });
        }
        let cell = self.hovered.or(self.cursor.is_shown.then_some(self.cursor.cell));
        let cell = cell.filter(|&cell| draft.floor().is_open(cell))?;
        match self.tool {
            Tool::Piece(shape) => fit_over(cell, shape, draft).ok(),
            Tool::Draw | Tool::Wall => draft.fit(Shape::SINGLE, cell).ok(),
            Tool::Goal | Tool::ExtraGoal => goal_over(cell, self.chosen(draft)?, draft),
            Tool::Rail => None,
        }
    }

    pub fn describe(&self, draft: &Draft, words: &Localizer) -> Vec<Node> {
        // Faces are given out in the order of the names, so that moving a piece changes none.
        let (mut pieces, places) = (draft.pieces().to_vec(), draft.pieces_at_goals());
        pieces.sort_by_key(|piece| piece.name);
        let cast = Character::cast(&pieces, draft.daughter().map(|it| it.name), &places);
        let node = |(&piece, character): (&Piece, &Character)| {
            let drag =
                self.held.as_ref().filter(|held| held.piece == piece).and_then(|held| held.by);
            let state = match self.hovered {
                _ if drag.is_some() || self.chosen == Some(piece.name) => PieceState::Lifted,
                Some(cell) if piece.covers(cell) => PieceState::Hovered,
                _ => PieceState::Resting,
            };
            character
                .node(key_of(piece), state, words)
                .at(art::middle_of(piece) + drag.unwrap_or_default())
                .glide(drag.is_none().then_some(Motion::Slide))
                .transition(ARRIVAL)
        };
        let prospect = self.prospect(draft).map(|piece| {
            let (mark, order) = match self.tool {
                Tool::Goal => (goals::cord(piece.shape, None), 6),
                Tool::ExtraGoal => {
                    (goals::cord(piece.shape, Some(Crest::after(&[], roles::PARENT))), 6)
                }
                _ => (art::shaped(piece.shape, play::art::destination), -1),
            };
            let key = Key::new("prospect").at(mark.id() as usize);
            Node::figure(key, mark).at(art::middle_of(piece)).glide(Motion::Slide).order(order)
        });
        let goals = Goal::all(&pieces, &cast, &places);
        fixtures::walls(draft.floor())
            .into_iter()
            .chain(goals.iter().flat_map(|goal| goal.nodes(draft.floor(), &pieces, words)))
            .chain(rails::tracks(draft.floor(), &pieces))
            .chain(pieces.iter().zip(&cast).map(node))
            .chain(prospect)
            .chain(self.cursor.node())
            .collect()
    }
}

/// Fits the shape over the cell: with its first part there if it can, or else any way that fits.
fn fit_over(cell: Cell, shape: Shape, draft: &Draft) -> Result<Piece, Misfit> {
    let mut fits = shape.corners_over(cell).map(|corner| draft.fit(shape, corner));
    let first = fits.next().expect("a shape has a cell");
    first.or_else(|misfit| fits.find_map(Result::ok).ok_or(misfit))
}

/// Fits the piece's goal over the cell in the same way. Other pieces may lie on a goal.
fn goal_over(cell: Cell, piece: Piece, draft: &Draft) -> Option<Piece> {
    let mut corners = piece.shape.corners_over(cell);
    Some(Piece { cell: corners.find(|&it| draft.floor().has_room(piece.shape, it))?, ..piece })
}
