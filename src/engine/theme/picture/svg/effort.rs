//! Refuses an SVG that would take too long to draw, by counting, so that every machine agrees.

use std::collections::HashMap;

use resvg::usvg::{
    Group, ImageKind, Node, Tree,
    filtra_types::Primitive,
    roxmltree::{self, Document, NodeId, ParsingOptions},
};

const MOST_ELEMENTS: usize = 20_000;
const DEEPEST: usize = 128;
/// The most drawing effort allowed, where blurring the whole picture once counts as 1.
const MOST_EFFORT: f32 = 3000.0;
/// The side of the picture, in pixels, at which efforts that do not scale with it are compared.
const USUAL_SIDE: f32 = 256.0;

/// Counts the elements as `<use>` multiplies them, before any copy is made.
pub fn check_copies(text: &str) -> Result<(), String> {
    let options = ParsingOptions { allow_dtd: true, ..Default::default() };
    // The parser proper reports what is not XML.
    let Ok(document) = Document::parse_with_options(text, options) else { return Ok(()) };
    let ids =
        document.descendants().filter_map(|node| Some((node.attribute("id")?, node))).collect();
    let Extent { count, height } =
        Copies { ids, known: HashMap::new() }.measure(document.root(), 0);
    if height > DEEPEST {
        return Err(too_much(&format!("nests or links its elements more than {DEEPEST} deep")));
    } else if count > MOST_ELEMENTS {
        return Err(too_much(&format!(
            "has more than {MOST_ELEMENTS} elements, with those that `<use>` copies"
        )));
    }
    Ok(())
}

#[derive(Clone, Copy, Default)]
struct Extent {
    count: usize,
    /// How deep the elements nest, counting links to masks and patterns, which also use the stack.
    height: usize,
}

struct Copies<'a> {
    ids: HashMap<&'a str, roxmltree::Node<'a, 'a>>,
    known: HashMap<NodeId, Extent>,
}

impl<'a> Copies<'a> {
    fn measure(&mut self, node: roxmltree::Node<'a, 'a>, depth: usize) -> Extent {
        if let Some(&known) = self.known.get(&node.id()) {
            return known;
        }
        let mut extent = Extent { count: 1, height: 1 };
        if depth > DEEPEST {
            return extent;
        }
        // An element that copies itself is not drawn again.
        self.known.insert(node.id(), Extent::default());
        let mut parts =
            Vec::from_iter(node.children().filter(|it| it.is_element()).map(|it| (it, true)));
        for attribute in node.attributes() {
            let is_copy = node.has_tag_name("use") && attribute.name() == "href";
            let ids = attribute
                .value()
                .split('#')
                .skip(1)
                .filter_map(|it| it.split([')', '"', '\'']).next());
            parts.extend(ids.filter_map(|id| Some((*self.ids.get(id.trim())?, is_copy))));
        }
        for (part, is_drawn) in parts {
            let Extent { count, height } = self.measure(part, depth + 1);
            extent.count = extent.count.saturating_add(if is_drawn { count } else { 0 });
            extent.height = extent.height.max(height + 1);
        }
        self.known.insert(node.id(), extent);
        extent
    }
}

pub fn check_drawing(tree: &Tree) -> Result<(), String> {
    let mut meter =
        Meter { area: tree.size().width() * tree.size().height(), effort: 0.0, depth: 0 };
    meter.add(tree.root());
    if meter.is_over() {
        return Err(too_much("has too many filters, layers or large embedded pictures"));
    }
    Ok(())
}

fn too_much(what: &str) -> String {
    format!("the SVG would be too slow to draw: it {what}; simplify it, or use a PNG")
}

struct Meter {
    area: f32,
    effort: f32,
    depth: usize,
}

impl Meter {
    fn is_over(&self) -> bool {
        self.effort > MOST_EFFORT || self.effort.is_nan()
    }

    fn add(&mut self, group: &Group) {
        // A style sheet can make links that no attribute shows.
        self.depth += 1;
        if self.depth > 2 * DEEPEST {
            self.effort = f32::INFINITY;
        }
        for node in group.children() {
            if self.is_over() {
                return;
            }
            // The renderer cuts a layer off at five times the picture's side.
            let share = node
                .abs_layer_bounding_box()
                .map_or(0.0, |it| it.width() * it.height() / self.area)
                .min(25.0);
            self.effort += 0.01;
            match node {
                Node::Group(inner) => {
                    let zoom = inner.abs_transform().get_scale();
                    let pixels_per_unit = zoom.0.max(zoom.1) * USUAL_SIDE / self.area.sqrt();
                    let steps = inner.filters().iter().flat_map(|filter| filter.nodes());
                    let filters: f32 =
                        steps.map(|step| weight(&step.primitive, pixels_per_unit)).sum();
                    self.effort +=
                        share * (filters + if inner.should_isolate() { 0.2 } else { 0.0 });
                    self.add(inner);
                }
                Node::Image(image) if !matches!(image.kind(), ImageKind::SVG(_)) => {
                    self.effort += image.size().width() * image.size().height() / 5600.0;
                }
                _ => self.effort += 0.05 * share.min(1.0),
            }
            node.subroots(|root| self.add(root));
        }
        self.depth -= 1;
    }
}

/// Returns the cost of a filter's step, where a blur costs 1.
fn weight<I>(primitive: &Primitive<I>, pixels_per_unit: f32) -> f32 {
    match primitive {
        Primitive::Turbulence(noise) => 2.0 * noise.num_octaves.max(1) as f32,
        Primitive::ConvolveMatrix(matrix) => matrix.kernel.len() as f32 / 4.0,
        Primitive::Morphology(spread) => {
            let side = |radius: f32| (2.0 * radius * pixels_per_unit).clamp(1.0, USUAL_SIDE);
            side(spread.radius_x) * side(spread.radius_y) / 16.0
        }
        _ => 1.0,
    }
}
