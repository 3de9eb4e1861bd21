// Starts Firefox and WebKit through their WebDrivers, each with a home of its own, and everything on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Builder } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import which from 'which';

const LOOPBACK = '127.0.0.1';

const find = (...names) => names.map((name) => which.sync(name, { nothrow: true })).find(Boolean);

export const BROWSERS = {
  Firefox: {
    needs: { Firefox: find('firefox-esr', 'firefox'), geckodriver: find('geckodriver') },
    driver: ['geckodriver', '--websocket-port=0'],
    capabilities: (home) => ({
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: BROWSERS.Firefox.needs.Firefox,
        prefs: {
          // Without name lookups, its background services stay off the network.
          'network.dns.disabled': true,
          'network.trr.mode': 5,
          'network.proxy.type': 0,
          'network.captive-portal-service.enabled': false,
          'network.connectivity-service.enabled': false,
          'browser.download.folderList': 2,
          'browser.download.dir': home,
          'browser.download.alwaysOpenPanel': false,
          'webgl.force-enabled': true,
        },
      },
    }),
  },
  WebKit: {
    needs: { WebKitWebDriver: find('WebKitWebDriver') },
    driver: ['WebKitWebDriver'],
    capabilities: () => ({ browserName: 'MiniBrowser' }),
  },
};

/** The programs that `browser` needs and that are not on `PATH`. */
export function missingFor({ needs }) {
  const programs = { ...needs, Xvfb: find('Xvfb') };
  return Object.keys(programs).filter((name) => !programs[name]);
}

/** Calls `use` with a WebDriver session in a window on a virtual screen, and ends all that it started. */
export async function withBrowser({ driver: [program, ...args], capabilities }, home, use) {
  const screen = spawn('Xvfb', ['-displayfd', '3', '-nolisten', 'tcp', '-screen', '0', '1440x1000x24'], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  let service;
  let driver;
  try {
    const DISPLAY = `:${(await text(screen.stdio[3])).trim()}`;
    service = new DriverService.Builder(find(program))
      .setHostname(LOOPBACK)
      .setPort(await findFreePort(LOOPBACK))
      .addArguments(`--host=${LOOPBACK}`, ...args)
      .setEnvironment({ PATH: process.env.PATH, LANG: 'C.UTF-8', HOME: home, DISPLAY })
      .build();
    driver = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await service.start())
      .withCapabilities({ ...capabilities(home), timeouts: { script: 300_000 } })
      .build();
    return await use(driver);
  } finally {
    await driver?.quit().catch(() => {});
    await service?.kill();
    if (screen.kill()) await once(screen, 'exit');
  }
}
