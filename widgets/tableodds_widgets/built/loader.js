async function a(t,{host:r},e){let o=(await r.getModel(t)).get("source"),s=URL.createObjectURL(new Blob([o],{type:"text/javascript"})),{default:n}=await import(s);return URL.revokeObjectURL(s),{...e,...n(
i=>e?.shared[i])}}function c({model:t,el:r}){let e=[],o=()=>{r.classList.remove(...e),e=t.get("_dom_classes")??[],r.classList.add(...e)};t.on("change:_dom_classes",o),o()}async function d(t){c(t),globalThis.
tableoddsScripts??={};let r=globalThis.tableoddsScripts,e;for(let s of t.model.get("_scripts"))r[s]??=a(s,t,e),e=await r[s];let o=e?.views[t.model.get("_view")];if(!e||!o)throw new Error("This widget \
has no view. Restart the kernel, and run all.");return e.mount(t.model,t.el,o)}var l={render:d};export{l as default};
