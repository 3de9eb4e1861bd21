uniform sampler2D pictures;
varying vec2 onPicture;
varying float darkness;

void main() {
  gl_FragColor = vec4(0.03, 0.06, 0.08, darkness * texture(pictures, onPicture, 0.5).a);
}
