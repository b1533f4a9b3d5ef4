/** False on the static site, where the core runs in this browser and no other device reaches it. */
export const hasServer = import.meta.env.MODE !== "site";

/** The server that the static site's builder named for what needs one, with no final slash. */
export const namedServer: string | null = import.meta.env.VITE_SERVER || null;

/** The page that offers the program, if the build named one. */
export const downloadPage: string | null = import.meta.env.VITE_DOWNLOAD || null;
