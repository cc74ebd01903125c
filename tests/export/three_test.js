// The export for three.js, in headless Chromium. scripts/check_export.sh runs this.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { after, before, test } from 'node:test';
import { stripVTControlCharacters } from 'node:util';
import { chromium } from 'playwright-core';
import { PNG } from 'pngjs';

const { SHAMBLE_BAKE: baker, SHAMBLE_CHARACTER: character } = process.env;
const side = 128;  // pixels
const patience = { timeout: 300_000 };  // milliseconds; a page that is broken never draws
const problems = [];
let server, browser, page;

/** Resolves to the address that `npm start` prints. */
function startServer() {
  server = spawn('npm', ['start'], { cwd: 'site', detached: true, stdio: ['ignore', 'pipe', 'inherit'] });
  return new Promise((resolve, reject) => {
    server.on('exit', (status) => reject(new Error(`npm start ended with ${status}`)));
    server.stdout.on('data', (text) => {
      const address = /http:\/\/localhost:\d+/.exec(stripVTControlCharacters(String(text)));
      if (address) {
        resolve(address[0]);
      }
    });
  });
}

/** In the page: frames are drawn only when asked for, and their draw calls are noted. */
function takeOverFrames() {
  const draws = [];
  const prototype = WebGL2RenderingContext.prototype;
  for (const name of ['drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced']) {
    const original = prototype[name];
    prototype[name] = function (...values) {
      draws.push(name.endsWith('Instanced') ? values.at(-1) : 1);
      return original.apply(this, values);
    };
  }
  const firstFrame = new Promise((resolve) => {
    window.requestAnimationFrame = (callback) => {
      window.nextFrame = callback;
      resolve();
    };
  });
  window.drawFrame = async (milliseconds) => {
    await firstFrame;
    window.nextFrame(milliseconds);
    return { picture: document.querySelector('canvas').toDataURL(), draws: draws.splice(0) };
  };
}

/** In the page: one character through the camera of `shamble-bake view`. */
async function drawAlone({ side, phi = 90, theta = 0, yaw = 0, clip = 'walk', time = 0, sun, wall, colour, speed }) {
  const THREE = await import('three');
  const { ImpostorCrowd, loadCharacter } = await import('./impostor_crowd.js');
  window.alone ??= {
    crowd: new ImpostorCrowd(await loadCharacter('.'), 1),
    renderer: new THREE.WebGLRenderer({ alpha: true }),
  };
  const { crowd, renderer } = window.alone;
  const radians = THREE.MathUtils.degToRad;
  crowd.time = 0;
  crowd.set(0, { clip, speed, heading: radians(yaw), colour: colour && new THREE.Color(colour) });
  crowd.time = time;

  const { centre, radius } = crowd.clip(clip);
  const target = new THREE.Vector3(...centre).applyAxisAngle(new THREE.Vector3(0, 1, 0), radians(yaw));
  const camera = new THREE.PerspectiveCamera(THREE.MathUtils.radToDeg(0.2), 1, radius, 100 * radius);
  camera.position.setFromSphericalCoords(radius / Math.sin(0.1), radians(phi), radians(theta)).add(target);
  camera.lookAt(target);
  const light = new THREE.DirectionalLight(0xffffff, sun ? Math.PI : 0);
  light.position.set(...(sun ?? [0, 1, 0]));
  const scene = new THREE.Scene().add(crowd, light, new THREE.AmbientLight(0xffffff, sun ? 0 : Math.PI));
  if (wall !== undefined) {
    const plane = new THREE.Mesh(new THREE.PlaneGeometry(9, 9), new THREE.MeshBasicMaterial({ color: 0xff00ff }));
    plane.position.z = wall;
    scene.add(plane);
  }
  renderer.setSize(side, side);
  renderer.render(scene, camera);
  return renderer.domElement.toDataURL();
}

const bytesOf = (dataUrl) => Buffer.from(dataUrl.split(',')[1], 'base64');

/** @returns {number[][]} RGBA, row by row */
function pixelsOf(png) {
  const { data } = PNG.sync.read(png);
  return Array.from({ length: data.length / 4 }, (_, index) => [...data.subarray(4 * index, 4 * index + 4)]);
}

const isCovered = (pixel) => pixel[3] > 127;
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const colourGap = (one, other) => mean([0, 1, 2].map((channel) => Math.abs(one[channel] - other[channel])));
const shoot = async (shot) => pixelsOf(bytesOf(await page.evaluate(drawAlone, { side, ...shot })));

before(async () => {
  execFileSync(baker, ['export', character, 'site', '--for', 'three']);
  const address = await startServer();
  browser = await chromium.launch({
    executablePath: process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, 'chromium')).find(fs.existsSync),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic', '--disable-background-networking',
           '--disable-component-update'],
  });
  page = await browser.newPage({ viewport: { width: 320, height: 180 } });
  page.on('pageerror', (error) => problems.push(error.message));
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
  await page.route((url) => url.origin !== address, (route) => {
    problems.push(`it asked for ${route.request().url()}`);
    return route.abort();
  });
  await page.addInitScript(takeOverFrames);
  await page.goto(address, { timeout: 0 });
  assert.deepEqual(problems, []);
}, patience);

after(async () => {
  await browser?.close();
  if (server?.exitCode === null) {
    process.kill(-server.pid);
  }
});

test('the page walks 100,000 characters in one draw call', patience, async () => {
  const first = await page.evaluate(() => window.drawFrame(0));
  assert.deepEqual(problems, []);
  assert.deepEqual(first.draws, [100_000]);
  fs.writeFileSync('page.png', bytesOf(first.picture));
  const earlier = pixelsOf(bytesOf(first.picture));
  const later = pixelsOf(bytesOf((await page.evaluate(() => window.drawFrame(500))).picture));
  assert.ok(mean(earlier.map(isCovered)) > 0.3);
  assert.ok(mean(earlier.map((pixel, index) => colourGap(pixel, later[index]) > 10)) > 0.2);
});

test("its silhouette and colours are the game's, between views and between frames", async (context) => {
  for (const shot of [
    { phi: 90, theta: 0, clip: 'walk', time: 0 },
    { phi: 76, theta: 104, clip: 'walk', time: 0.31 },
    { phi: 48, theta: 200, yaw: 35, clip: 'run', time: 0.2 },
    { phi: 82, theta: 353, yaw: 70, clip: 'attack', time: 0.43 },
    { phi: 14, theta: 290, clip: 'die', time: 0.9 },
  ]) {
    const flags = Object.entries(shot).map(([name, value]) => `--${name}=${value}`);
    execFileSync(baker, ['view', character, '-o', 'ours.png', `--size=${side}`, '--unlit', ...flags]);
    const ours = pixelsOf(fs.readFileSync('ours.png'));
    const pairs = (await shoot(shot)).map((pixel, index) => [pixel, ours[index]]);
    const both = pairs.filter((pair) => pair.every(isCovered));
    const overlap = both.length / pairs.filter((pair) => pair.some(isCovered)).length;
    const gap = mean(both.map((pair) => colourGap(...pair)));
    context.diagnostic(`${flags.join(' ')}: IoU ${overlap.toFixed(3)}, colours ${gap.toFixed(1)} off`);
    assert.ok(overlap >= 0.9, `IoU ${overlap} at ${flags}`);
    assert.ok(gap < 16, `colours ${gap} off at ${flags}`);
  }
});

test("it takes the scene's light, from the side that it comes from", async () => {
  const lightAcross = async (sun) => {
    const pixels = await shoot({ sun, yaw: 120, theta: 0 });
    return mean(pixels.map((pixel, index) => pixel[1] * (index % side))) / mean(pixels.map((pixel) => pixel[1]));
  };
  assert.ok(await lightAcross([1, 0, 0]) > await lightAcross([-1, 0, 0]) + 0.02 * side);
});

test('it writes its own depth, so a wall through it hides a part', async () => {
  const shown = async (wall) => (await shoot({ wall })).filter((pixel) => pixel[0] < 250 || pixel[1] > 5).length;
  const [behind, through, inFront] = [await shown(-2), await shown(0.1), await shown(2)];
  assert.ok(through > 0.1 * behind && through < 0.9 * behind, `${through} of ${behind} pixels`);
  assert.equal(inFront, 0);
});

test('a speed carries it the way that it faces', async () => {
  const middle = async (speed) => {
    const pixels = await shoot({ yaw: 90, speed, time: 0.5 });
    return mean(pixels.flatMap((pixel, index) => (isCovered(pixel) ? [index % side] : [])));
  };
  assert.ok(await middle(1) > await middle(0) + 0.15 * side);
});

test('a colour changes the clothes and leaves the rest', async () => {
  const [plain, dyed] = [await shoot({}), await shoot({ colour: 0xff2000 })];
  const changed = mean(plain.flatMap((pixel, index) => (isCovered(pixel) ? [colourGap(pixel, dyed[index]) > 15] : [])));
  assert.ok(changed > 0.1 && changed < 0.85, `${changed} of it changed`);
  assert.deepEqual(problems, []);
});
