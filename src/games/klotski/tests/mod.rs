mod modes;
mod notation;
mod rules;
mod solver;
mod survey;

use super::board::Board;

const CLASSIC: &str = "ABBC/ABBC/DEEF/DGHF/I..J";

fn board(text: &str) -> Board {
    crate::model::notation::read_one(text).unwrap()
}
