const SPLASH_SECONDS = 2;
const WAVE_SECONDS = 4;

const canvas = document.querySelector('canvas');
const pen = canvas.getContext('2d');
const { width, height } = canvas;
const waves = [{ speed: 150 }, { speed: 210 }, { speed: 280 }].slice(0, Number(canvas.dataset.waves));
const held = new Set();
const game = { scene: 'splash', seconds: 0, basket: width / 2, apples: [], score: 0 };

function start() {
  if (game.scene === 'title') Object.assign(game, { scene: 'play', seconds: 0 });
}

function follow({ offsetX }) {
  if (game.scene === 'play') game.basket = (offsetX * width) / canvas.clientWidth;
}

addEventListener('keydown', (event) => {
  if (event.target !== document.body) return;
  held.add(event.code);
  if (event.code === 'Space' || event.code === 'Enter') start();
  if (/^(?:Space|Arrow)/.test(event.code)) event.preventDefault();
});
addEventListener('keyup', ({ code }) => held.delete(code));
canvas.addEventListener('pointerdown', start);
canvas.addEventListener('pointerdown', follow);
canvas.addEventListener('pointermove', follow);

function update(seconds) {
  game.seconds += seconds;
  if (game.scene === 'splash' && game.seconds > SPLASH_SECONDS) game.scene = 'title';
  if (game.scene !== 'play') return;
  const wave = waves[Math.min(2, Math.floor(game.seconds / WAVE_SECONDS))];
  const fall = wave.speed * seconds;
  const direction = Number(held.has('ArrowRight')) - Number(held.has('ArrowLeft'));
  game.basket = Math.max(50, Math.min(width - 50, game.basket + direction * 420 * seconds));
  if (game.apples.every(({ y }) => y > 70)) game.apples.push({ x: 20 + Math.random() * (width - 40), y: 0 });
  for (const apple of game.apples) apple.y += fall;
  const landed = game.apples.filter(({ y }) => y > height - 50);
  game.score += landed.filter(({ x }) => Math.abs(x - game.basket) < 55).length;
  game.apples = game.apples.filter((apple) => !landed.includes(apple));
}

function draw() {
  pen.fillStyle = game.scene === 'splash' ? '#23301c' : '#cfe8f5';
  pen.fillRect(0, 0, width, height);
  pen.font = '24px sans-serif';
  pen.textAlign = 'center';
  pen.fillStyle = game.scene === 'splash' ? 'white' : '#23301c';
  if (game.scene === 'splash') return pen.fillText('Orchard Games', width / 2, height / 2);
  if (game.scene === 'title') return pen.fillText('Press Space or click to start', width / 2, height / 2);
  pen.fillText(`Apples: ${game.score}`, width / 2, 32);
  pen.fillStyle = '#8a5a2b';
  pen.fillRect(game.basket - 50, height - 44, 100, 30);
  pen.fillStyle = '#c62f2f';
  for (const { x, y } of game.apples) {
    pen.beginPath();
    pen.arc(x, y, 12, 0, 2 * Math.PI);
    pen.fill();
  }
}

let last = performance.now();
requestAnimationFrame(function frame(now) {
  update(Math.max(0, now - last) / 1000);
  last = now;
  draw();
  requestAnimationFrame(frame);
});
