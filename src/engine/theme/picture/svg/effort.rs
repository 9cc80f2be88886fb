//! Refuses an SVG that would take too long to draw, by counting, so that every machine agrees.

use std::collections::HashMap;

use resvg::usvg::{
    Group, ImageKind, Node, Tree,
    filtra_types::Primitive,
    roxmltree::{self, Document, NodeId, ParsingOptions},
};

const MOST_ELEMENTS: usize = 20_000;
const DEEPEST_COPY: usize = 200;
/// In blurs of the whole picture.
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
    if (Copies { ids, counts: HashMap::new() }).count(document.root(), 0) > MOST_ELEMENTS {
        return Err(too_much(&format!(
            "has more than {MOST_ELEMENTS} elements, with those that `<use>` copies"
        )));
    }
    Ok(())
}

struct Copies<'a> {
    ids: HashMap<&'a str, roxmltree::Node<'a, 'a>>,
    counts: HashMap<NodeId, usize>,
}

impl<'a> Copies<'a> {
    fn count(&mut self, node: roxmltree::Node<'a, 'a>, depth: usize) -> usize {
        if depth > DEEPEST_COPY {
            return usize::MAX;
        }
        if let Some(&known) = self.counts.get(&node.id()) {
            return known;
        }
        // An element that copies itself is not drawn again.
        self.counts.insert(node.id(), 0);
        let link = node.attributes().find(|it| node.has_tag_name("use") && it.name() == "href");
        let copied =
            link.and_then(|link| self.ids.get(link.value().trim().strip_prefix('#')?).copied());
        let parts = node.children().filter(roxmltree::Node::is_element).chain(copied);
        let count =
            parts.fold(1, |sum: usize, part| sum.saturating_add(self.count(part, depth + 1)));
        self.counts.insert(node.id(), count);
        count
    }
}

pub fn check_drawing(tree: &Tree) -> Result<(), String> {
    let mut meter = Meter { area: tree.size().width() * tree.size().height(), effort: 0.0 };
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
}

impl Meter {
    fn is_over(&self) -> bool {
        self.effort > MOST_EFFORT || self.effort.is_nan()
    }

    fn add(&mut self, group: &Group) {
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
    }
}

/// Against a blur.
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
