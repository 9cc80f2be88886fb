// What Shadertoy gives a shader. The pack's file follows this, and `main` follows that.

layout(set = 0, binding = 0) uniform KarakuriFrame {
    vec2 karakuri_size;
    vec2 karakuri_pointer;
    float iTime;
    float karakuri_pulse;
    vec2 karakuri_shape;
    vec4 karakuri_board;
    vec3 karakuri_lamp;
    float karakuri_cell;
    float iTimeDelta;
    float karakuri_full;
    int iFrame;
};

layout(set = 3, binding = 1) uniform sampler karakuri_sampler;
layout(set = 3, binding = 0) uniform texture2D iChannel0;
layout(set = 3, binding = 2) uniform texture2D iChannel1;
layout(set = 3, binding = 4) uniform texture2D iChannel2;
layout(set = 3, binding = 6) uniform texture2D iChannel3;

layout(location = 0) in vec2 karakuri_uv;
layout(location = 0) out vec4 karakuri_color;

// naga has no combined samplers, and our pictures count their rows from the top.
vec4 karakuri_texture(texture2D channel, vec2 uv) {
    return textureLod(sampler2D(channel, karakuri_sampler), vec2(uv.x, 1.0 - uv.y), 0.0);
}

vec4 karakuri_texture(texture2D channel, vec2 uv, float level) {
    return karakuri_texture(channel, uv);
}

vec4 karakuri_texture(texture2D channel, vec2 uv, vec2 across, vec2 down) {
    return karakuri_texture(channel, uv);
}

ivec2 karakuri_texture_size(texture2D channel, int level) {
    return textureSize(sampler2D(channel, karakuri_sampler), 0);
}

vec4 karakuri_texel_fetch(texture2D channel, ivec2 texel, int level) {
    return karakuri_texture(channel, (vec2(texel) + 0.5) / vec2(karakuri_texture_size(channel, 0)));
}

vec3 karakuri_resolution(texture2D channel) {
    return vec3(vec2(karakuri_texture_size(channel, 0)), 1.0);
}

// These stand in for forms of `mat2` and `modf` that naga lacks; see `shadertoy.rs`.
mat2 karakuri_mat2(vec4 all) { return mat2(all.xy, all.zw); }
mat2 karakuri_mat2(float diagonal) { return mat2(diagonal); }
mat2 karakuri_mat2(mat2 same) { return same; }
mat2 karakuri_mat2(mat3 larger) { return mat2(larger); }
float karakuri_modf(float x, out float whole) { whole = trunc(x); return x - whole; }
vec2 karakuri_modf(vec2 x, out vec2 whole) { whole = trunc(x); return x - whole; }
vec3 karakuri_modf(vec3 x, out vec3 whole) { whole = trunc(x); return x - whole; }

vec3 iChannelResolution[4];
float iChannelTime[4];

#define modf karakuri_modf
#define sampler2D texture2D
#define texture karakuri_texture
#define textureLod karakuri_texture
#define textureGrad karakuri_texture
#define textureSize karakuri_texture_size
#define texelFetch karakuri_texel_fetch
#define iResolution vec3(karakuri_size, 1.0)
#define iMouse vec4(karakuri_pointer.x, karakuri_size.y - karakuri_pointer.y, 0.0, 0.0)
#define iFrameRate 60.0
#define iDate vec4(2000.0, 0.0, 1.0, iTime)
#define iSampleRate 44100.0
#define HW_PERFORMANCE 0
