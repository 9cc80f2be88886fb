//! Draws the pieces: the usual shapes are members of the family, and the others are furniture.

use glam::{Vec2, ivec2, vec2};

use super::{goals::Crest, rails};
use crate::{
    engine::{
        locale::Localizer,
        scene::{Cells, Corner, Figure, Key, Node, Outline, Paint, PieceRole, Rect},
    },
    games::klotski::{
        roles,
        rules::{
            board::{Board, Name, Piece, Rail},
            shape::Shape,
        },
    },
    play::{
        art::PieceStyle,
        piece::{self, PieceState},
        view::centre_of,
    },
    rules::Cell,
};

const DAUGHTER: PieceStyle = PieceStyle::lacquered(roles::DAUGHTER_ART, roles::DAUGHTER);
const LODGER: PieceStyle = PieceStyle::lacquered(roles::LODGER_ART, roles::LODGER);
const PARENT: PieceStyle = PieceStyle::lacquered(roles::PARENT_ART, roles::PARENT);
const GRANDPARENT: PieceStyle = PieceStyle::lacquered(roles::GRANDPARENT_ART, roles::GRANDPARENT);
const CHEST: PieceStyle = PieceStyle::lacquered(roles::CHEST_ART, roles::CHEST);
const SCREEN: PieceStyle = PieceStyle::lacquered(roles::SCREEN_ART, roles::SCREEN);

type Member = (&'static str, PieceRole, PieceStyle);

/// Lists the family members that pieces of this shape show in turn. Furniture has an empty list.
fn family(shape: Shape) -> &'static [Member] {
    match shape {
        Shape::FLAT => &[("piece-lodger", roles::LODGER_PIECE, LODGER)],
        Shape::UPRIGHT => &[
            ("piece-father", roles::FATHER_PIECE, PARENT),
            ("piece-mother", roles::MOTHER_PIECE, PARENT),
            ("piece-grandfather", roles::GRANDFATHER_PIECE, GRANDPARENT),
            ("piece-grandmother", roles::GRANDMOTHER_PIECE, GRANDPARENT),
        ],
        Shape::SINGLE => &[
            ("piece-big-brother", roles::ELDER_BROTHER_PIECE, PieceStyle::TILE),
            ("piece-little-brother", roles::YOUNGER_BROTHER_PIECE, PieceStyle::TILE),
            ("piece-big-sister", roles::ELDER_SISTER_PIECE, PieceStyle::TILE),
            ("piece-little-sister", roles::YOUNGER_SISTER_PIECE, PieceStyle::TILE),
        ],
        _ => &[],
    }
}

/// Returns the size of the shape's bounding box, in cells.
pub fn cells_of(shape: Shape) -> Vec2 {
    vec2(shape.extent().cols.into(), shape.extent().rows.into())
}

/// Returns the offset from the centre of a piece's top-left cell to the centre of its box.
pub fn centre_offset(shape: Shape) -> Vec2 {
    (cells_of(shape) - 1.0) / 2.0
}

pub fn middle_of(piece: Piece) -> Vec2 {
    centre_of(piece.cell) + centre_offset(piece.shape)
}

/// Returns a point that lies well on the piece, in cells from the centre of its box.
pub fn heart_of(shape: Shape) -> Vec2 {
    if shape.is_rectangle() {
        return Vec2::ZERO;
    }
    let spread = |&from: &Cell| -> i32 {
        shape
            .parts()
            .map(|it| i32::from((it.row - from.row).abs() + (it.col - from.col).abs()))
            .sum()
    };
    shape.parts().min_by_key(spread).map_or(Vec2::ZERO, centre_of) - centre_offset(shape)
}

/// Draws art for the shape's bounding box, and cuts it to the shape.
pub fn shaped(shape: Shape, art: impl FnOnce(Vec2) -> Figure) -> Figure {
    let parts = shape.parts().map(|part| ivec2(part.col.into(), part.row.into()));
    art(cells_of(shape)).cut_to((!shape.is_rectangle()).then(|| Cells::new(parts)))
}

/// What a piece is drawn as.
#[derive(Clone, Copy)]
pub struct Character {
    pub shape: Shape,
    pub is_daughter: bool,
    /// How many pieces of the same shape, or how many other pieces of furniture, come earlier.
    pub elders: usize,
    pub rail: Option<Rail>,
    /// Every piece with a goal has a crest, except the daughter.
    pub crest: Option<Crest>,
}

impl Character {
    /// Returns the first piece of its shape, with no rail and no goal.
    pub fn plain(shape: Shape) -> Self {
        Self { shape, is_daughter: false, elders: 0, rail: None, crest: None }
    }

    /// Returns a character for each piece. `goals` are the pieces that have goals.
    pub fn cast(pieces: &[Piece], daughter: Option<Name>, goals: &[Piece]) -> Vec<Self> {
        let is_furniture = |shape| family(shape).is_empty();
        let (mut cast, mut crests) = (Vec::<Self>::new(), Vec::new());
        for &Piece { name, shape, rail, .. } in pieces {
            let is_elder = |other: &&Self| {
                !other.is_daughter
                    && (other.shape == shape || is_furniture(other.shape) && is_furniture(shape))
            };
            let (is_daughter, elders) =
                (Some(name) == daughter, cast.iter().filter(is_elder).count());
            let character = Self { shape, is_daughter, elders, rail, crest: None };
            let has_crest = !is_daughter && goals.iter().any(|goal| goal.name == name);
            let crest = has_crest.then(|| Crest::after(&crests, character.paint()));
            crests.extend(crest);
            cast.push(Self { crest, ..character });
        }
        cast
    }

    pub fn all_on(board: &Board) -> Vec<Self> {
        Self::cast(board.pieces(), Some(board.daughter().name), &board.pieces_at_goals())
    }

    pub fn on(board: &Board, piece: usize) -> Self {
        Self::all_on(board)[piece]
    }

    /// Says that this piece cannot move, and calls it by the name that it shows.
    pub fn blocked_tip(self, words: &Localizer) -> String {
        let name = match self.member() {
            _ if self.is_daughter => "piece-daughter",
            Some((name, ..)) => name,
            None if self.furniture().paint == roles::SCREEN => "piece-screen",
            None => "piece-chest",
        };
        words.with(&format!("{name}-blocked"), [("twin", self.twin().into())])
    }

    pub fn paint(self) -> Paint {
        self.member().map_or(self.furniture(), |(.., style)| style).paint
    }

    pub fn node(self, key: Key, state: PieceState, words: &Localizer) -> Node {
        let mut node = piece::piece(key, cells_of(self.shape), self.face(words), None, state);
        let fittings = |rail| Node::figure(key.part("fittings"), rails::fittings(self.shape, rail));
        let worn = [
            self.cameo(key.part("cameo"), words),
            self.rail.map(fittings),
            self.crest.map(|crest| crest.worn(key.part("crest"), self.shape)),
        ];
        node.children[0].children.extend(worn.into_iter().flatten());
        node
    }

    fn member(self) -> Option<Member> {
        match self.shape {
            Shape::SQUARE if self.is_daughter => {
                Some(("piece-daughter", roles::DAUGHTER_PIECE, DAUGHTER))
            }
            _ if self.is_daughter => None,
            shape => family(shape).iter().cycle().nth(self.elders).copied(),
        }
    }

    /// Returns how many earlier pieces show the same member of the family.
    fn twin(self) -> usize {
        self.elders.checked_div(family(self.shape).len()).unwrap_or(0)
    }

    fn furniture(self) -> PieceStyle {
        // Screens and chests alternate, so that two which interlock can be told apart.
        let style = if self.is_daughter || self.elders.is_multiple_of(2) { SCREEN } else { CHEST };
        if self.is_daughter { PieceStyle { paint: roles::DAUGHTER, ..style } } else { style }
    }

    pub fn face(self, words: &Localizer) -> Figure {
        let Some((message, piece, style)) = self.member() else {
            return shaped(self.shape, |cells| self.furniture().piece(cells, Vec::new()));
        };
        let inlay = Rect::around(vec2(0.0, -0.022), vec2(1.7, 1.66));
        let inlay =
            Outline::Box(inlay, Corner::Piece(-0.04)).stroke(Paint::Accent, 0.016).alpha(0.85);
        let (height, marks) =
            if self.is_daughter { (1.14, vec![inlay]) } else { (0.46, Vec::new()) };
        let name = words.carved_with(message, [("twin", self.twin().into())]);
        style.named(piece, self.twin(), name, cells_of(self.shape), height, marks)
    }

    /// Returns the square face that is inset in a daughter of another shape, as large as will fit.
    fn cameo(self, key: Key, words: &Localizer) -> Option<Node> {
        if !self.is_daughter || self.shape == Shape::SQUARE {
            return None;
        }
        let has_room = |&part: &Cell| Shape::SQUARE.at(part).all(|it| self.shape.holds(it));
        let square = self.shape.parts().find(has_room);
        let at = square.map(|part| centre_of(part) + 0.5 - centre_offset(self.shape));
        let (at, scale) = at.map_or((heart_of(self.shape), 0.41), |at| (at, 0.84));
        let face = Self { shape: Shape::SQUARE, ..self }.face(words);
        Some(Node::figure(key, face).at(at - vec2(0.0, 0.02)).unit(scale))
    }
}

#[cfg(test)]
mod tests {
    use std::{collections::HashSet, ptr};

    use super::*;
    use crate::{
        engine::{locale::Language, scene::Sprite, theme::Library},
        games::GAMES,
        rules::notation,
    };

    fn sprites_on(board: &Board) -> Vec<Sprite> {
        let sprite = |index| {
            let character = Character::on(board, index);
            let (_, piece, style) = character.member().unwrap();
            let face = style.named(piece, character.twin(), String::new(), Vec2::ONE, 1.0, vec![]);
            *face.skin().unwrap()
        };
        (0..board.pieces().len()).map(sprite).collect()
    }

    #[test]
    fn a_blocked_piece_is_called_by_its_own_name() {
        let board = notation::read_one("AABCDE/AABCDE/FFGHIJ/KKKLLL/...... A>3,0").unwrap();
        for language in [Language::ENGLISH, Language::JAPANESE] {
            let words = Localizer::new(language);
            let lines = Character::all_on(&board).into_iter().map(|it| it.blocked_tip(&words));
            assert_eq!(HashSet::<_>::from_iter(lines).len(), 12, "{language}");
        }
        let english = Localizer::new(Language::ENGLISH);
        let mother = Character::on(&board, 2).blocked_tip(&english);
        assert_eq!(mother, "Mum is boxed in.");
    }

    #[test]
    fn in_chinese_each_general_on_a_board_has_a_name_of_his_own() {
        let board = notation::read_one("BAAC/BAAC/DDEE/GFFH/I..J").unwrap();
        let words = Localizer::new("zh".parse().unwrap());
        let tips = Character::all_on(&board).into_iter().map(|it| it.blocked_tip(&words));
        let names = ["张飞", "曹操", "赵云", "关羽", "关平", "卒", "周仓", "卒", "卒", "卒"];
        assert_eq!(Vec::from_iter(tips), names.map(|name| format!("{name}被堵住了，动不了。")));
    }

    #[test]
    fn no_two_goals_share_a_crest() {
        let goals = String::from_iter(
            ('A'..='P').zip(0..).map(|(name, at)| format!(" {name}>{},{}", 2 + at / 8, at % 8)),
        );
        let board =
            notation::read_one(&format!("ABCDEFGH/IJKLMNOP/......../........{goals}")).unwrap();
        let crests = Character::all_on(&board).into_iter().filter_map(|it| it.crest);
        let drawn = crests.map(|crest| crest.figure().id());
        assert_eq!(HashSet::<_>::from_iter(drawn).len(), 15);
    }

    #[test]
    fn every_piece_of_the_fullest_trays_has_a_face_of_its_own_in_every_built_in_pack() {
        let fullest =
            ["BAAC/DAAE/FGHI/JKLM/N..O", "AABB/AACC/DDEE/FFGG/HH..", "BAAC/BAAC/DEFG/DEFG/...."];
        let crowded = "AABCD/AABCD/EFGHI/EFGHI/..... A>3,0";
        let library = Library::new(None, GAMES.roles());
        for source in library.list() {
            let theme = library.load(&source, &mut Vec::new()).unwrap();
            for text in fullest.into_iter().chain([crowded]) {
                let sprites = sprites_on(&notation::read_one(text).unwrap());
                let face = |it| ptr::from_ref(theme.sprites.of(it, Some("klotski")).unwrap());
                let faces = HashSet::<_>::from_iter(sprites.iter().map(face));
                assert_eq!(faces.len(), sprites.len(), "{text} in {source}");
            }
        }
    }
}
