export default { modules: ["@pinia/nuxt"], telemetry: false, compatibilityDate: "2027-01-01" };
