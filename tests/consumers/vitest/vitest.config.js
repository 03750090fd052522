const project = (environment) => ({ test: { name: environment, environment, globals: true } });

export default { test: { projects: [project("node"), project("jsdom")] } };
