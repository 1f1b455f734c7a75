document.documentElement.classList.toggle('dark-mode', matchMedia('(prefers-color-scheme: dark)').matches);

// After a reload or a link to an operation, Swagger UI resolves the references of that operation alone, and not those of its
// path. So each operation is given its path's parameters, already looked up.
function withOwnParameters(spec) {
  const lookUp = parameter => spec.components.parameters[parameter.$ref?.split('/').pop()] ?? parameter;
  for (const path of Object.values(spec.paths)) {
    const inherited = (path.parameters ?? []).map(lookUp);
    delete path.parameters;
    for (const operation of Object.values(path).filter(member => member.responses)) {
      const own = (operation.parameters ?? []).map(lookUp);
      const isReplaced = parameter => own.some(each => each.name === parameter.name && each.in === parameter.in);
      operation.parameters = structuredClone([...inherited.filter(parameter => !isReplaced(parameter)), ...own]);
    }
  }
  return spec;
}

const ownParameters = () => ({
  statePlugins: { spec: { wrapActions: { updateJsonSpec: update => spec => update(withOwnParameters(spec)) } } },
});

SwaggerUIBundle({
  url: '../openapi.yaml',
  dom_id: '#reference',
  deepLinking: true,
  plugins: [ownParameters],
  tryItOutEnabled: true,
  displayRequestDuration: true,
  showExtensions: true, // x-role says who may call.
  defaultModelsExpandDepth: 0,
  validatorUrl: null,
});
