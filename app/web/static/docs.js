// The OpenAPI page. Its online validator is off, so that it needs no network.
window.SwaggerUIBundle({ url: "/openapi.json", dom_id: "#api", validatorUrl: null });
