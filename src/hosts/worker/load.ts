export type Load = <Module>(specifier: string) => Promise<Module>;

export function loadPackage<Module>(
  load: Load,
  specifier: string,
  install: string,
): Promise<Module> {
  return load<Module>(specifier).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ERR_MODULE_NOT_FOUND'
      ? new Error(`It uses your own copy of the library. Run: npm install ${install}`)
      : error;
  });
}
