// A crowd that walks in rings round the origin. Add ?count=N to the page's address for another size.
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { ImpostorCrowd, loadCharacter } from './impostor_crowd.js';

const status = document.getElementById('status');

/**
 * @param {import('./impostor_crowd.js').Character} character
 * @param {number} count
 */
function ringsOf(character, count) {
  const crowd = new ImpostorCrowd(character, count);
  const walk = crowd.clip('walk');
  const spacing = 1.4 * Math.max(walk.half_size[0], walk.half_size[2], 0.5 * character.description.height);
  const between = THREE.MathUtils.randFloat;
  for (let ring = 4, index = 0; index < count; ++ring) {
    const places = Math.floor(2 * Math.PI * ring);
    const speed = walk.stride / Math.max(walk.seconds, 0.01) * between(0.85, 1.15);
    for (let place = 0; place < places && index < count; ++place, ++index) {
      const angle = 2 * Math.PI * (place + between(-0.2, 0.2)) / places;
      const radius = spacing * (ring + between(-0.2, 0.2));
      crowd.set(index, {
        position: new THREE.Vector3(radius * Math.sin(angle), 0, radius * Math.cos(angle)),
        heading: angle + Math.PI / 2,
        speed,
        turn: speed / (spacing * ring),
        phase: Math.random(),
        scale: between(0.93, 1.07),
        colour: new THREE.Color().setHSL(Math.random(), between(0.15, 0.5), between(0.25, 0.6), THREE.SRGBColorSpace),
      });
    }
  }
  return crowd;
}

async function main() {
  const asked = Number(new URLSearchParams(location.search).get('count') ?? 100_000);
  if (!Number.isInteger(asked) || asked < 1 || asked > 2_000_000) {
    throw new Error('count must be a whole number from 1 to 2000000');
  }
  const character = await loadCharacter('./');
  const { height, name } = character.description;
  const crowd = ringsOf(character, asked);

  const scene = new THREE.Scene();
  const sun = new THREE.DirectionalLight(0xfff2dd, 2.4);
  sun.position.set(2, 3, 2);
  scene.add(crowd, sun, new THREE.HemisphereLight(0xcfe0f5, 0x5a5040, 1.6));
  scene.fog = new THREE.Fog(0xb9c6d2, 20 * height, 220 * height);

  // The page's background is the ground, so the crowd is the only draw call.
  const renderer = new THREE.WebGLRenderer({ alpha: true });
  document.body.append(renderer.domElement);
  const camera = new THREE.PerspectiveCamera(45, 1, 0.1 * height, 3000 * height);
  camera.position.set(0, 4 * height, 3 * height);
  const controls = new OrbitControls(camera, renderer.domElement);
  controls.target.set(0, 0, -10 * height);
  controls.maxPolarAngle = Math.PI / 2;
  const resize = () => {
    renderer.setSize(innerWidth, innerHeight);
    camera.aspect = innerWidth / innerHeight;
    camera.updateProjectionMatrix();
  };
  resize();
  addEventListener('resize', resize);

  renderer.setAnimationLoop((milliseconds) => {
    crowd.time = milliseconds / 1000;
    controls.update();
    renderer.render(scene, camera);
    const { triangles, calls } = renderer.info.render;
    status.textContent = `${name} × ${(triangles / 2).toLocaleString('en')} in ${calls} draw call. Drag to orbit.`;
  });
}

main().catch((error) => {
  status.textContent = error.message;
  throw error;
});
