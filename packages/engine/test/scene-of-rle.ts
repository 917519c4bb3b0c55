import { readPattern, type Scene } from "../src/index.ts";

export const sceneOfRle = async (text: string): Promise<Scene> => (await readPattern(text)).scene;
