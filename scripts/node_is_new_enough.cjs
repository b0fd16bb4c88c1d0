// Exits with 0 if this Node can build and check the page. Vite and ESLint set these floors.
const [major, minor] = process.versions.node.split(".").map(Number);
const fits = major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19);
process.exit(fits ? 0 : 1);
