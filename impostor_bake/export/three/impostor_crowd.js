// Draws any number of one Shamble character in one draw call, lit by the scene as a MeshStandardMaterial is.
//
//   const crowd = new ImpostorCrowd(await loadCharacter('zombie/'), 1000);
//   crowd.set(0, { position: new THREE.Vector3(2, 0, 5), clip: 'run', speed: 3 });
//   scene.add(crowd);
//   crowd.time = seconds;  // in every frame
import * as THREE from 'three';

/**
 * @typedef {object} Character
 * @property {Record<string, any>} description  character.json
 * @property {Record<string, THREE.Texture>} sheets
 * @property {string} shader  impostor.glsl
 */

/**
 * @param {string} folder  the export's address
 * @returns {Promise<Character>}
 */
export async function loadCharacter(folder) {
  const file = async (name) => {
    const response = await fetch(folder.replace(/([^/])$/, '$1/') + name);
    if (!response.ok) {
      throw new Error(`${response.url}: ${response.status} ${response.statusText}`);
    }
    return response;
  };
  const description = await (await file('character.json')).json();
  if (description.format !== 'shamble-three' || description.version !== 1) {
    throw new Error(`${folder}: not an export that this script reads; export it again with --for three`);
  }
  // The channels are data, which the browser must leave as it is.
  const raw = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' };
  const sheets = {};
  for (const name of ['shape', 'colour', 'normal', 'motion']) {
    const packed = await createImageBitmap(await (await file(`${name}.png`)).blob(), raw);
    const boxes = name === 'motion' ? [[0, 0, packed.width, packed.height]] : description.levels;
    const levels = await Promise.all(boxes.map((box) => createImageBitmap(packed, ...box, raw)));
    packed.close();
    sheets[name] = Object.assign(new THREE.Texture(levels[0]), {
      mipmaps: levels, generateMipmaps: false, flipY: false, needsUpdate: true,
    });
  }
  return { description, sheets, shader: await (await file('impostor.glsl')).text() };
}

const attributeNames = ['placement', 'travel', 'sphere', 'extent', 'playing', 'dye'];

const declarations = /* glsl */ `
  flat varying vec4 vSphere, vExtent, vDye;
  flat varying vec3 vFrames, vToEye, vUp;
  flat varying mat3 vViewFromObject;
  flat varying vec3 vCentre;  // in view space`;

// Each instance is a rectangle in front of its clip's bounds, square to the line of sight.
const vertexCode = /* glsl */ `
  float seconds = time - travel.z;
  float halfTurn = 0.5 * travel.y * seconds;
  float chord = travel.x * seconds * (abs(halfTurn) < 0.05 ? 1.0 - halfTurn * halfTurn / 6.0 : sin(halfTurn) / halfTurn);
  vec3 feet = placement.xyz + chord * vec3(sin(placement.w + halfTurn), 0.0, cos(placement.w + halfTurn));
  vec2 facing = vec2(sin(placement.w + 2.0 * halfTurn), cos(placement.w + 2.0 * halfTurn));
  mat3 turned = travel.w * mat3(facing.y, 0.0, -facing.x, 0.0, 1.0, 0.0, facing.x, 0.0, facing.y);
  vec3 centre = feet + turned * sphere.xyz;
  vViewFromObject = mat3(modelViewMatrix) * turned;
  vCentre = (modelViewMatrix * vec4(centre, 1.0)).xyz;
  vToEye = normalize((isOrthographic ? vec3(0.0, 0.0, 1.0) : -vCentre) * vViewFromObject);
  vUp = normalize(vec3(0.0, 1.0, 0.0) * vViewFromObject);
  vec3 right = normalize(cross(vUp, vToEye));
  mat3 axes = mat3(right, cross(vToEye, right), vToEye);
  vec3 reach = reach_along(axes, extent.xyz, sphere.w);
  vec3 transformed = centre + turned * (axes * (reach * vec3(position.xy, 1.0)));
  float pixels = viewportHeight * projectionMatrix[1][1] * sphere.w * length(vViewFromObject[0]) /
                 (isOrthographic ? 1.0 : max(-vCentre.z, 1e-6));
  vSphere = sphere;
  vExtent = vec4(extent.xyz, pixels);
  vFrames = frames_at(playing.x, playing.y, extent.w > 0.5, playing.z + playing.w * seconds);
  vDye = dye;`;

const fragmentCode = /* glsl */ `
  vec3 toPixel = isOrthographic ? vec3(0.0, 0.0, -1.0) : -normalize(vViewPosition);
  float scale = length(vViewFromObject[0]);
  vec3 start = (-vViewPosition - vCentre) * vViewFromObject / (scale * scale);
  ImpostorSurface hit;
  if (!meet_impostor(Impostor(vExtent.xyz, vSphere.w, vToEye, vUp, vFrames, vExtent.w), start,
                     toPixel * vViewFromObject / scale, hit)) {
    discard;
  }
  vec3 hitPosition = vCentre + vViewFromObject * hit.point;
  vec4 hitInClip = projectionMatrix * vec4(hitPosition, 1.0);
  gl_FragDepth = 0.5 + 0.5 * hitInClip.z / hitInClip.w;
  vec3 dyed = min(vDye.rgb * (0.45 + dot(hit.colour, vec3(0.2126, 0.7152, 0.0722))), 1.0);
  diffuseColor.rgb *= sRGBTransferEOTF(vec4(mix(hit.colour, dyed, hit.mask * vDye.a), 1.0)).rgb;
  totalEmissiveRadiance += hit.emission * diffuseColor.rgb;
  #define vViewPosition (-hitPosition)`;

/** Puts `code` in place of one of three.js's shader chunks. */
function replaceChunk(source, chunk, code) {
  if (!source.includes(`#include <${chunk}>`)) {
    throw new Error(`three.js r${THREE.REVISION} has no shader chunk ${chunk}`);
  }
  return source.replace(`#include <${chunk}>`, code);
}

function materialOf({ description, sheets, shader }, uniforms) {
  const material = new THREE.MeshStandardMaterial();
  material.onBeforeCompile = (program) => {
    Object.assign(program.uniforms, uniforms, {
      shape_sheet: { value: sheets.shape },
      colour_sheet: { value: sheets.colour },
      normal_sheet: { value: sheets.normal },
      motion_sheet: { value: sheets.motion },
      views: { value: [description.theta, description.phi] },
      frame_grid: { value: description.frame_grid },
      phi_range: { value: description.full_sphere ? Math.PI : Math.PI / 2 },
      cell_pixels: { value: description.cell },
      motion_reach: { value: description.motion_reach },
    });
    const edited = (source, chunks) =>
      Object.entries(chunks).reduce((text, [chunk, code]) => replaceChunk(text, chunk, code), source);
    const common = `#include <common>\n${shader}\n${declarations}\n`;
    program.vertexShader = edited(program.vertexShader, {
      common: `${common} attribute vec4 ${attributeNames.join(', ')};\n uniform float time, viewportHeight;`,
      begin_vertex: vertexCode,
    });
    program.fragmentShader = edited(program.fragmentShader, {
      common: `${common} uniform mat4 projectionMatrix;`,
      map_fragment: fragmentCode,
      roughnessmap_fragment: 'float roughnessFactor = roughness * hit.roughness;',
      normal_fragment_begin: 'vec3 normal = normalize(vViewFromObject * hit.normal), nonPerturbedNormal = vec3(0.0);',
      aomap_fragment: 'reflectedLight.indirectDiffuse *= hit.openness; reflectedLight.indirectSpecular *= hit.openness;',
    });
  };
  return material;
}

export class ImpostorCrowd extends THREE.Mesh {
  #uniforms;
  #clips;

  /**
   * @param {Character} character
   * @param {number} size  how many there is room for; one that has not been set is not seen
   */
  constructor(character, size) {
    const geometry = new THREE.InstancedBufferGeometry().copy(new THREE.PlaneGeometry(2, 2));
    geometry.instanceCount = size;
    for (const name of attributeNames) {
      geometry.setAttribute(name, new THREE.InstancedBufferAttribute(new Float32Array(4 * size), 4));
    }
    const uniforms = { time: { value: 0 }, viewportHeight: { value: 1 } };
    super(geometry, materialOf(character, uniforms));
    this.#uniforms = uniforms;
    this.#clips = character.description.clips;
    this.frustumCulled = false;
  }

  /** Seconds. Setting this moves and animates them all, with no work on the CPU. */
  get time() { return this.#uniforms.time.value; }
  set time(seconds) { this.#uniforms.time.value = seconds; }

  /** @param {string} name  a role (idle, walk, run, attack or die), or a clip's name */
  clip(name) {
    const clip = this.#clips.find(({ roles }) => roles.includes(name)) ?? this.#clips.find((own) => own.name === name);
    if (!clip) {
      throw new Error(`there is no clip "${name}"; the clips are ${this.#clips.map((own) => own.name).join(', ')}`);
    }
    return clip;
  }

  /**
   * Places one as it is at the crowd's present time.
   * @param {number} index
   * @param {object} [instance]
   * @param {THREE.Vector3} [instance.position]  of its feet
   * @param {number} [instance.heading]  radians about Y; 0 faces +Z
   * @param {string} [instance.clip]
   * @param {number} [instance.phase]  from 0 to 1 through the clip
   * @param {number} [instance.speed]  metres a second forwards; a gait then keeps step with it
   * @param {number} [instance.turn]  radians a second
   * @param {number} [instance.scale]
   * @param {THREE.Color} [instance.colour]  for what the recolouring mask covers
   */
  set(index, { position = new THREE.Vector3(), heading = 0, clip = 'walk', phase = 0, speed = 0, turn = 0, scale = 1,
               colour = undefined } = {}) {
    const size = this.geometry.attributes.placement.count;
    if (!Number.isInteger(index) || index < 0 || index >= size) {
      throw new RangeError(`there is no instance ${index} in a crowd of ${size}`);
    }
    const played = this.clip(clip);
    const loopsASecond = speed !== 0 && played.stride > 0 ? speed / (played.stride * scale)
                                                          : played.seconds > 0 ? 1 / played.seconds : 0;
    const values = {
      placement: [position.x, position.y, position.z, heading],
      travel: [speed, turn, this.time, scale],
      sphere: [...played.centre, played.radius],
      extent: [...played.half_size, played.loops ? 1 : 0],
      playing: [played.first_frame, played.frames, phase, loopsASecond],
      dye: colour ? [...colour.clone().convertLinearToSRGB(), 1] : [0, 0, 0, 0],
    };
    for (const name of attributeNames) {
      this.geometry.attributes[name].set(values[name], 4 * index).needsUpdate = true;
    }
  }

  /** @param {THREE.WebGLRenderer} renderer */
  onBeforeRender(renderer) {
    this.#uniforms.viewportHeight.value = renderer.getCurrentViewport(new THREE.Vector4()).w;
  }
}
