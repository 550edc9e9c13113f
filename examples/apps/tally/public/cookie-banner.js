export function askAboutCookies() {
  if (localStorage.getItem('cookies') || !document.querySelector('header')) return;
  const banner = Object.assign(document.createElement('section'), { className: 'cookies', ariaLabel: 'Cookies' });
  banner.innerHTML = `<p>We use cookies to remember your settings.</p>
    <button value="all">Accept all</button><button value="needed">Only necessary</button>`;
  banner.onclick = ({ target }) => {
    if (!target.value) return;
    localStorage.setItem('cookies', target.value);
    banner.remove();
  };
  document.body.append(banner);
}
