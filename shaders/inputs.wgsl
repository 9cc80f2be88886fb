// The pictures that the engine gives a pack's shader. Each kind of shader says what they hold.

@group(2) @binding(0) var karakuri_linear: sampler;
// This takes the nearest texel where texels lie exactly on pixels, and is linear otherwise.
@group(2) @binding(1) var karakuri_sampler: sampler;
@group(2) @binding(2) var karakuri_input_0: texture_2d<f32>;
@group(2) @binding(3) var karakuri_input_1: texture_2d<f32>;
@group(2) @binding(4) var karakuri_input_2: texture_2d<f32>;
@group(2) @binding(5) var karakuri_input_3: texture_2d<f32>;
@group(2) @binding(6) var karakuri_input_4: texture_2d<f32>;

fn karakuri_straight(color: vec4f) -> vec4f {
    return vec4f(color.rgb / max(color.a, 1e-4), color.a);
}
