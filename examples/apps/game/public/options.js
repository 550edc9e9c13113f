let isOn = true;
document.querySelector('#sound').addEventListener('click', () => {
  isOn = !isOn;
  document.querySelector('[role=status]').textContent = `The sound is ${isOn ? 'on' : 'off'}.`;
});
