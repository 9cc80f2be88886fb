//! Arranges a board's tools. The prominent ones are round buttons, and the rest are quiet.

use glam::vec2;

use super::Layout;
use crate::engine::{
    scene::Rect,
    ui::{Form, Split, ToolButton},
};

/// The height of a round button with its name and key, and of a row of quiet buttons.
const ROUND_ROW: f32 = 120.0;
const QUIET_ROW: f32 = 54.0;
const NARROWEST_QUIET: f32 = 58.0;
const WIDEST: f32 = 98.0;

impl Layout {
    /// Adds the buttons at the foot of `area`. The quiet ones go beneath the round ones, or beside
    /// them if the area is too low for that.
    pub fn add_tools<A>(&self, form: &mut Form<A>, mut area: Rect, tools: Vec<ToolButton<A>>) {
        let (round, quiet): (Vec<usize>, Vec<usize>) =
            (0..tools.len()).partition(|&index| tools[index].is_prominent);
        let mut rows = Vec::new();
        if area.height() < ROUND_ROW + QUIET_ROW {
            let row = area.take_bottom(ROUND_ROW.min(area.height()), 0.0);
            rows.push(([quiet, round].concat(), row));
        } else {
            let fitting = (area.width() / NARROWEST_QUIET) as usize;
            let columns = quiet.len().div_ceil(quiet.len().div_ceil(fitting).max(1)).max(1);
            for indices in quiet.chunks(columns).rev() {
                rows.push((indices.to_vec(), area.take_bottom(QUIET_ROW, 0.0)));
            }
            area.max.y -= 12.0;
            rows.push((round, area.take_bottom(ROUND_ROW.min(area.height()), 0.0)));
        }
        let mut places = vec![Rect::EMPTY; tools.len()];
        for (indices, row) in rows {
            let width = row.width().min(WIDEST * indices.len() as f32);
            let cells = Rect::around(row.centre(), vec2(width, row.height()));
            for (&index, cell) in indices.iter().zip(cells.grid(indices.len(), 1, 0.0)) {
                places[index] = cell.rounded();
            }
        }
        for (index, (tool, place)) in tools.into_iter().zip(places).enumerate() {
            form.tool_button(form.key("tool").at(index), place, tool);
        }
    }
}
