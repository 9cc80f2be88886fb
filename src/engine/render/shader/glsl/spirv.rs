//! Replaces the few instructions of glslang's SPIR-V whose meaning would be lost on the way to WGSL.

const HEADER_LENGTH: usize = 5;
/// The word of the header that holds the first unused id.
const NEXT_ID: usize = 3;

// These are the operations' numbers in the SPIR-V specification.
const TYPE_FLOAT: u32 = 22;
const CONSTANT: u32 = 43;
const SIGNED_REMAINDER: u32 = 138;
const SIGNED_MODULO: u32 = 139;
const LOGICAL_NOT: u32 = 168;
const FLOAT_EQUAL: u32 = 180;
const FLOAT_NOT_EQUAL: u32 = 183;
const SELECTION_MERGE: u32 = 247;
const SWITCH: u32 = 251;

/// naga moves `default` to the end of its `switch`, so the wrong cases would run on into each other.
/// It is read as a case with this value instead, which `lowering` turns back into `default`.
pub const DEFAULT_CASE: i32 = i32::MIN + 0x4B4B;

pub fn adapted(words: &[u32]) -> Vec<u32> {
    let (header, mut rest) = words.split_at(HEADER_LENGTH);
    let (mut result, mut float_type, mut merge) = (header.to_vec(), None, 0);
    while let Some(&head) = rest.first() {
        // An instruction's first word holds its length and its operation.
        let (instruction, later) = rest.split_at((head >> 16) as usize);
        match (head & 0xFFFF, &instruction[1..]) {
            (TYPE_FLOAT, &[id, 32]) => {
                float_type = Some(id);
                result.extend(instruction);
            }
            // WGSL's constants are all finite.
            (CONSTANT, &[of_type, id, bits]) if float_type == Some(of_type) => {
                let value = f32::from_bits(bits);
                let finite = if value.is_nan() { 0.0 } else { value.clamp(f32::MIN, f32::MAX) };
                append(&mut result, CONSTANT, &[of_type, id, finite.to_bits()]);
            }
            // naga works this out through floats, which is wrong for large numbers. GLSL leaves the
            // sign open, so the other remainder does as well.
            (SIGNED_MODULO, operands) => append(&mut result, SIGNED_REMAINDER, operands),
            // Shaders test for NaN with `x != x`, but naga's `!=` is false of NaN.
            (FLOAT_NOT_EQUAL, &[of_type, id, left, right]) => {
                let is_equal = result[NEXT_ID];
                result[NEXT_ID] += 1;
                append(&mut result, FLOAT_EQUAL, &[of_type, is_equal, left, right]);
                append(&mut result, LOGICAL_NOT, &[of_type, id, is_equal]);
            }
            (SELECTION_MERGE, &[label, ..]) => {
                merge = label;
                result.extend(instruction);
            }
            (SWITCH, &[selector, default, ref cases @ ..]) if default != merge => {
                let mut cases = cases.as_chunks::<2>().0.to_vec();
                cases.push([DEFAULT_CASE.cast_unsigned(), default]);
                // glslang numbers the cases' labels in the order in which they are written.
                cases.sort_by_key(|&[_, label]| label);
                append(&mut result, SWITCH, &[&[selector, merge], cases.as_flattened()].concat());
            }
            _ => result.extend(instruction),
        }
        rest = later;
    }
    result
}

fn append(words: &mut Vec<u32>, operation: u32, operands: &[u32]) {
    words.push((operands.len() as u32 + 1) << 16 | operation);
    words.extend(operands);
}
