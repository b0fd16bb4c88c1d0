import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

export default defineConfig({
  // Relative addresses let the page work under any sub-path.
  base: "./",
  plugins: [react()],
  build: { outDir: "../services/gateway/farkle_gateway/web", emptyOutDir: true },
  server: {
    proxy: {
      "/api": { target: `http://127.0.0.1:${process.env.FARKLE_PORT ?? 8765}`, ws: true },
    },
  },
});
