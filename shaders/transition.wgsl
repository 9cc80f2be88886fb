// Calls the pack's `transition`.

@group(0) @binding(3) var<uniform> karakuri_progress: vec4f;

fn before(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_0, karakuri_linear, pixel / frame.size, 0.0).rgb;
}

fn after(pixel: vec2f) -> vec3f {
    return textureSampleLevel(karakuri_input_1, karakuri_linear, pixel / frame.size, 0.0).rgb;
}

@fragment
fn karakuri_fragment(in: KarakuriScreen) -> @location(0) vec4f {
    return vec4f(karakuri_pack_transition(in.clip.xy, karakuri_progress.x).rgb, 1.0);
}
